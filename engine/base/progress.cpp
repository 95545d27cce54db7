#include "engine/base/progress.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace orb {

namespace {

thread_local ProgressListener* progressListener = nullptr;

} // namespace

ProgressListener::ProgressListener(std::function<bool(const Progress&)> callback)
    : callback_(std::move(callback)), outer_(std::exchange(progressListener, this)) {
}

ProgressListener::~ProgressListener() {
    progressListener = outer_;
}

ProgressScope::ProgressScope(double share, std::size_t steps)
    : listener_(progressListener), steps_(std::max<std::size_t>(steps, 1)) {
    if (listener_ != nullptr) {
        start_ = listener_->progress_.done;
        end_ = std::lerp(start_, listener_->stepEnd_, share);
        outerStepEnd_ = std::exchange(listener_->stepEnd_, end_);
    }
}

ProgressScope::~ProgressScope() {
    if (listener_ != nullptr) {
        listener_->progress_.done = end_;
        listener_->stepEnd_ = outerStepEnd_;
    }
}

void ProgressScope::beginStep(std::size_t index) {
    nextStep_ = index + 1;
    if (listener_ == nullptr) {
        return;
    }
    const auto startOf = [&](std::size_t step) {
        const double fraction = static_cast<double>(std::min(step, steps_)) / static_cast<double>(steps_);
        return std::max(listener_->progress_.done, std::lerp(start_, end_, fraction));
    };
    listener_->progress_.done = startOf(index);
    listener_->stepEnd_ = startOf(index + 1);
    throwIfCancelled();
}

void describeProgress(std::string doing) {
    if (progressListener != nullptr) {
        progressListener->progress_.doing = std::move(doing);
        throwIfCancelled();
    }
}

bool isCancelled() {
    return progressListener != nullptr && !progressListener->callback_(progressListener->progress_) &&
           progressListener->progress_.isCancellable;
}

void throwIfCancelled() {
    if (isCancelled()) {
        throw Cancelled();
    }
}

void passPointOfNoReturn() {
    if (progressListener != nullptr && std::exchange(progressListener->progress_.isCancellable, false) &&
        !progressListener->callback_(progressListener->progress_)) {
        throw Cancelled();
    }
}

} // namespace orb
