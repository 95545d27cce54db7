#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

namespace orb {

/// A value that its copies share until one of them is changed. Different copies may be used on different
/// threads. One that has never been changed holds `Type{}`, and no memory.
template <class Type>
class CopyOnWrite {
public:
    const Type& operator*() const {
        static const Type empty{};
        return shared_ ? shared_->value : empty;
    }

    const Type* operator->() const { return &**this; }

    /// The reference lasts until this is copied.
    Type& edit() {
        if (!shared_) {
            shared_ = new Shared;
        } else if (shared_->use_count() > 1) {
            shared_ = new Shared(*shared_);
        }
        return shared_->value;
    }

private:
    /// The count of a `std::shared_ptr` would not do, since reading it does not order two threads' accesses.
    struct Shared : boost::intrusive_ref_counter<Shared> {
        Type value{};
    };

    boost::intrusive_ptr<Shared> shared_;
};

} // namespace orb
