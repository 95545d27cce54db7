#pragma once

#include <functional>
#include <stdexcept>
#include <string>

/// Slow code says how far it is, and can be cancelled, without taking a parameter for that. It reports to the
/// listener of its own thread. With no listener, nothing is reported and nothing is cancelled.
namespace orb {

struct Progress {
    double done = 0;   ///< From 0 to 1. It never goes back.
    std::string doing; ///< The present part of the work, for the user. It may be blank.
    bool isCancellable = true;
};

/// Thrown out of work whose listener has cancelled it.
struct Cancelled : std::runtime_error {
    Cancelled() : std::runtime_error("it was cancelled") {}
};

/// While it lives, it hears the progress of the thread that made it.
class ProgressListener {
public:
    /// The callback returns false to cancel the work.
    explicit ProgressListener(std::function<bool(const Progress&)> callback);
    ~ProgressListener();
    ProgressListener(const ProgressListener&) = delete;
    ProgressListener& operator=(const ProgressListener&) = delete;

private:
    friend class ProgressScope;
    friend void describeProgress(std::string doing);
    friend bool isCancelled();
    friend void passPointOfNoReturn();

    std::function<bool(const Progress&)> callback_;
    ProgressListener* outer_;
    Progress progress_;
    double stepEnd_ = 1; ///< Where the innermost scope's present step ends.
};

/// A part of the work. It takes `share`, from 0 to 1, of what is left of the step that it is in, and divides
/// that into equal steps. Scopes nest.
class ProgressScope {
public:
    explicit ProgressScope(double share, std::size_t steps = 1);
    ~ProgressScope();
    ProgressScope(const ProgressScope&) = delete;
    ProgressScope& operator=(const ProgressScope&) = delete;

    /// Begins the next step. It throws `Cancelled` if the work has been cancelled.
    void next() { beginStep(nextStep_); }

    /// Begins a step by its index, for work that measures itself in bytes or lines.
    void beginStep(std::size_t index);

private:
    ProgressListener* listener_;
    double start_ = 0;
    double end_ = 0;
    double outerStepEnd_ = 0;
    std::size_t steps_;
    std::size_t nextStep_ = 0;
};

void describeProgress(std::string doing);

/// For slow code that cannot tell how far it is.
void throwIfCancelled();

/// The same for code that cannot throw.
bool isCancelled();

/// Comes before the first change to the user's files. It is the last call that can throw `Cancelled`.
void passPointOfNoReturn();

} // namespace orb
