#include "editor/core/jobs/job_queue.h"
#include "tests/support/catch.h"

#include <QTest>

#include <latch>

namespace orb::test {

namespace {

/// Each result takes the way through the event loop.
struct LateQueue : QObject {
    LateQueue() { jobs.patience = std::chrono::milliseconds(0); }

    JobQueue jobs;
    std::string trail;
};

} // namespace

TEST_CASE_METHOD(LateQueue, "A job runs on another thread, and its result comes from the event loop") {
    const auto result = jobs.run("Test", [] { return std::this_thread::get_id(); });
    CHECK(jobs.isBusy());
    CHECK_FALSE(result.isReady());
    REQUIRE(QTest::qWaitFor([&] { return result.isReady(); }, 60'000));
    CHECK(result.value() != std::this_thread::get_id());
    CHECK_FALSE(jobs.isBusy());
}

TEST_CASE_METHOD(LateQueue, "All that follows from a job comes before what has waited for its turn") {
    const auto note = [this](std::optional<char> letter) { trail += *letter; };
    jobs.run("First", [] { return 'a'; }).then(*this, note).then(*this, [=, this] {
        jobs.run("Follower", [] { return 'b'; }).then(*this, note);
    });
    for (const char letter : {'c', 'd'}) {
        jobs.turn().then(*this,
                         [=, this] { jobs.run("Later", [letter] { return letter; }).then(*this, note); });
    }
    jobs.finishAll();
    CHECK(trail == "abcd");
}

TEST_CASE_METHOD(LateQueue, "A cancelled job ends at once for its caller, and its work stops") {
    const auto result = jobs.run("Test", [] {
        for (ProgressScope progress(1);; progress.next()) {
            std::this_thread::yield();
        }
        return 1;
    });
    jobs.cancelForeground();
    CHECK(result.value() == std::nullopt);
    const auto next = jobs.run("Next", [] { return 2; });
    jobs.finishAll();
    CHECK(next.value() == 2);
}

TEST_CASE_METHOD(LateQueue, "A job that has begun to change files cannot be cancelled") {
    std::latch hasPassed(1);
    const auto result = jobs.run("Test", [&] {
        passPointOfNoReturn();
        hasPassed.count_down();
        throwIfCancelled();
        return 1;
    });
    hasPassed.wait();
    CHECK_FALSE(jobs.busyProgress().isCancellable);
    jobs.cancelForeground();
    jobs.finishAll();
    CHECK(result.value() == 1);
}

TEST_CASE_METHOD(LateQueue, "What a job throws reaches the window's thread, and the queue goes on") {
    const auto result = jobs.run("Test", []() -> int { throw std::length_error("too long"); });
    jobs.turn().then(*this, [this] { trail = "went on"; });
    CHECK_THROWS_AS(jobs.finishAll(), std::length_error);
    CHECK(result.value() == std::nullopt);
    CHECK(trail == "went on");
}

TEST_CASE_METHOD(LateQueue, "A result is dropped if what it was for has gone") {
    auto context = std::make_unique<QObject>();
    jobs.run("Test", [] { return 1; }).then(*context, [this] { trail += 'a'; }).then(*this, [this] {
        trail += 'b';
    });
    jobs.start(
        JobQueue::Lane::Background, *context, [] { return 'c'; }, [this](char letter) { trail += letter; });
    context.reset();
    jobs.finishAll();
    CHECK(trail.empty());
}

} // namespace orb::test
