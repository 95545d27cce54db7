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

    /// Charges its own lifetime to the time budget. Running objects may be nested.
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

    /// Whether the step's time is used up. Once true, the result stays true until the next step.
    bool isSpent();

    Clock::time_point deadline() const { return deadline_; }

    double secondsPerStep() const { return std::chrono::duration<double>(perStep_).count(); }

    /// Counts memory that a script takes outside Lua in this step. Returns false if it exceeds the budget.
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
