#pragma once

#include "engine/runtime/runtime.h"

#include <deque>

namespace orb {

/// A moment that a designer may want to go back to.
struct Mark {
    enum class What { Hit, Wire, Break, Error };

    std::int64_t step = 0;
    What what = What::Hit;
    Id element = Id::None;
    std::string text;
    double speed = 0; ///< The change of velocity that a hit made, in px/s.
    int wire = 0;     ///< The Key of the Wire that acted.
};

/// What a run has looked like at each step. It cannot be played on from: that takes a replay.
/// Past its budget, it keeps ever fewer of the oldest steps.
class Recording {
public:
    static constexpr std::size_t usualBudget = std::size_t{192} << 20;

    struct Frame {
        std::int64_t step = 0;
        double seconds = 0;
        Vec2 camera;
        std::vector<BodySample> moving;
        std::shared_ptr<const std::vector<BodySample>> resting;
        std::shared_ptr<const std::vector<JointSample>> joints;
        std::vector<PackedPoint> contacts;
        std::shared_ptr<const WorldSettings> settings;
        std::shared_ptr<const std::vector<Element>> ties;
        std::shared_ptr<const std::string> worldFile;
        Vec2 shake;
        std::vector<Puff> puffs; ///< Those that have begun since the frame before.
        bool hasAllPuffs =
            false; ///< Whether no puff of an earlier frame is alive, other than those in `puffs`.

        /// These lookups return null if the Element was not in play.
        const BodySample* sampleOfBody(Id body) const;
        const JointSample* sampleOfJoint(Id joint) const;
    };

    /// Records the run's present state as the first frame.
    explicit Recording(Runtime& runtime, std::size_t budget = usualBudget);

    /// Adds a frame. Call after each step that goes past `lastStep`.
    void record(Runtime& runtime);
    /// Drops the frames after the step that a replay has reached, so that the run can go on differently.
    void cutAt(Runtime& runtime);
    void addMark(Mark mark);

    const std::deque<Frame>& frames() const { return frames_; }

    const std::vector<Mark>& marks() const { return marks_; }

    std::int64_t lastStep() const { return frames_.back().step; }

    /// Returns the last frame at or before `step`, or the first frame if none is that early.
    const Frame& frameAt(std::int64_t step) const;

    std::size_t bytes() const { return bytes_; }

    /// Returns the world as it was at `step`. The reference is valid until the next call.
    const World& worldAt(std::int64_t step);
    std::vector<Element> tiesAt(std::int64_t step) const;
    /// The bursts and the trails of particles that were alive at `step`.
    std::vector<Puff> puffsAt(std::int64_t step) const;

    bool keepsContacts = false;

private:
    /// An Element from a step on; null while it does not exist.
    struct Version {
        std::int64_t step;
        ElementPtr element;
    };

    struct History {
        std::vector<Version> versions;
        ElementPtr shown;
    };

    void addFrame(Runtime& runtime, bool isAllNew);
    void noteVersion(Id id, ElementPtr element, std::int64_t step);
    void noteEvents(Runtime& runtime);
    void noteWires(const Runtime& runtime);
    void thin();
    /// Drops the versions that no frame shows.
    void dropUnseen(std::vector<Version>& versions) const;
    void weigh();

    World shown_; ///< Each Element with no history is here as it was at the start, but for its pose.
    std::optional<std::int64_t> shownStep_;
    std::unordered_map<Id, History> histories_;
    std::deque<Frame> frames_;
    std::vector<Mark> marks_;
    Samples scratch_;
    int worldCount_;
    std::size_t puffCount_ = 0;
    double longestPuff_ = 0; ///< In seconds.
    std::size_t wireMarks_ = 0;
    std::size_t budget_;
    std::size_t bytes_ = 0;
};

} // namespace orb
