#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace orb::script {

/// The time and memory that scripts may use.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::size_t mostBytes = std::size_t{256} << 20;

    /// Counts the time from its making to its end. It may be nested.
    class Running {
    public:
        explicit Running(Budget& budget);
        ~Running();
        Running(const Running&) = delete;
        Running& operator=(const Running&) = delete;

    private:
        Budget& budget_;
    };

    explicit Budget(Clock::duration perStep) : perStep_(perStep), left_(perStep) {}

    void startStep();

    /// Once it is, it stays so until the next step.
    bool isSpent();

    Clock::time_point deadline() const { return deadline_; }

    double secondsPerStep() const { return std::chrono::duration<double>(perStep_).count(); }

    /// For memory that a script takes outside Lua, in one step. Says whether there was room.
    bool charge(std::size_t bytes);

    /// A `lua_Alloc`, whose first argument is the Budget.
    static void* allocate(void* budget, void* block, std::size_t oldSize, std::size_t newSize);

private:
    Clock::duration perStep_;
    Clock::duration left_;
    Clock::time_point deadline_;
    int depth_ = 0;
    bool isSpent_ = false;
    std::size_t bytes_ = 0;
    std::size_t charged_ = 0;
};

} // namespace orb::script
