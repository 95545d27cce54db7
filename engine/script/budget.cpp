#include "engine/script/budget.h"

#include "engine/base/progress.h"

#include <algorithm>
#include <cstdlib>

namespace orb::script {

Budget::Running::Running(Budget& budget) : budget_(budget) {
    if (budget.depth_++ == 0) {
        budget.deadline_ = Clock::now() + budget.left_;
    }
}

Budget::Running::~Running() {
    if (--budget_.depth_ == 0) {
        budget_.left_ = budget_.deadline_ - Clock::now();
    }
}

void Budget::startStep() {
    left_ = perStep_;
    isSpent_ = false;
    charged_ = 0;
}

bool Budget::isSpent() {
    isSpent_ = isSpent_ || (depth_ > 0 && (Clock::now() > deadline_ || isCancelled()));
    return isSpent_;
}

bool Budget::charge(std::size_t bytes) {
    charged_ += bytes;
    return charged_ <= mostBytes;
}

void* Budget::allocate(void* budget, void* block, std::size_t oldSize, std::size_t newSize) {
    std::size_t& bytes = static_cast<Budget*>(budget)->bytes_;
    const std::size_t held = block != nullptr ? oldSize : 0; // For a new block, Lua passes its type instead.
    if (newSize == 0) {
        std::free(block);
        bytes -= held;
        return nullptr;
    }
    // The limit is higher while no script runs, so that the next script can still be started.
    const std::size_t limit = mostBytes + (static_cast<Budget*>(budget)->depth_ == 0 ? mostBytes / 16 : 0);
    void* moved = newSize > held && newSize - held > limit - std::min(bytes, limit)
                      ? nullptr
                      : std::realloc(block, newSize);
    if (moved != nullptr) {
        bytes = bytes - held + newSize;
    }
    return moved;
}

} // namespace orb::script
