#pragma once

#include "engine/base/contract.h"

#include <QPointer>

#include <memory>
#include <optional>
#include <variant>

namespace orb {

template <class Payload = std::monostate>
class Pending;

namespace detail {

template <class Returned>
struct PendingFor {
    using Type = Pending<Returned>;
};

template <class Payload>
struct PendingFor<Pending<Payload>> {
    using Type = Pending<Payload>;
};

template <>
struct PendingFor<void> {
    using Type = Pending<>;
};

/// A continuation need not take the value.
template <class Continuation, class Payload>
decltype(auto) continueWith(Continuation& continuation, Payload&& value) {
    if constexpr (std::invocable<Continuation&, Payload>) {
        return continuation(std::forward<Payload>(value));
    } else {
        return continuation();
    }
}

} // namespace detail

/// A value that may not be there yet: the result of a job, or the answer to a dialog. It is for the window's
/// thread only. Unlike a `QFuture`, it lets exceptions through, and continues at once if the value is there.
template <class Payload>
class Pending {
public:
    /// One that is ready.
    Pending() : Pending(Payload{}) {}

    template <std::convertible_to<Payload> Given>
    Pending(Given value) : state_(std::make_shared<State>()) {
        state_->value.emplace(std::move(value));
    }

    static Pending unresolved() { return Pending(std::make_shared<State>()); }

    void resolve(Payload value) const {
        ORB_EXPECT(!isReady());
        if (state_->continuation) {
            std::exchange(state_->continuation, nullptr)(std::move(value));
        } else {
            state_->value.emplace(std::move(value));
        }
    }

    /// Whether it holds a value that no continuation has taken.
    bool isReady() const { return state_->value.has_value(); }

    Payload value() const {
        ORB_EXPECT(isReady());
        return *state_->value;
    }

    /// Hands the value to one continuation, which may return a value, nothing, or another `Pending`. If
    /// `context` is destroyed first, neither this continuation nor any after it runs.
    template <class Continuation>
    auto then(QObject& context, Continuation continuation) const {
        using Returned = decltype(detail::continueWith(continuation, std::declval<Payload>()));
        using Next = typename detail::PendingFor<Returned>::Type;
        Next next = Next::unresolved();
        onReady([next, continuation = std::move(continuation),
                 alive = QPointer(&context)](Payload&& value) mutable {
            if (!alive) {
                return;
            }
            if constexpr (std::is_void_v<Returned>) {
                detail::continueWith(continuation, std::move(value));
                next.resolve({});
            } else {
                Next(detail::continueWith(continuation, std::move(value))).onReady([next](auto result) {
                    next.resolve(std::move(result));
                });
            }
        });
        return next;
    }

private:
    template <class Other>
    friend class Pending;

    struct State {
        std::optional<Payload> value;
        std::function<void(Payload)> continuation;
    };

    explicit Pending(std::shared_ptr<State> state) : state_(std::move(state)) {}

    void onReady(std::function<void(Payload)> continuation) const {
        ORB_EXPECT(!state_->continuation);
        if (isReady()) {
            continuation(*std::exchange(state_->value, std::nullopt));
        } else {
            state_->continuation = std::move(continuation);
        }
    }

    std::shared_ptr<State> state_;
};

/// Calls `step` with each index below `count` in turn, once the one before has ended. It stops at the first
/// that gives false, and says whether none did.
Pending<bool> forEachInTurn(QObject& context, std::size_t count,
                            const std::function<Pending<bool>(std::size_t)>& step, std::size_t first = 0);

} // namespace orb
