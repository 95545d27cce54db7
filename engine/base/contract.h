#pragma once

#include <functional>
#include <stdexcept>

/// States a condition that only a fault in Orbsmith can break. It is checked in every build. Bad input is no
/// such fault, and gets a `Result`.
#define ORB_EXPECT(condition)                                                                                \
    (static_cast<bool>(condition) ? void() : ::orb::breakContract(#condition, __FILE__, __LINE__))

namespace orb {

struct BrokenContract : std::logic_error {
    using std::logic_error::logic_error;
};

/// Calls the `ContractListener`, if there is one, and then throws `BrokenContract`.
[[noreturn]] void breakContract(const char* condition, const char* file, int line);

/// While it lives, it hears of each broken contract before the stack unwinds. The callback runs on the thread
/// that broke the contract. A process has one listener at a time.
class ContractListener {
public:
    explicit ContractListener(std::function<void()> callback);
    ~ContractListener();
    ContractListener(const ContractListener&) = delete;
    ContractListener& operator=(const ContractListener&) = delete;

private:
    friend void breakContract(const char* condition, const char* file, int line);

    std::function<void()> callback_;
};

} // namespace orb
