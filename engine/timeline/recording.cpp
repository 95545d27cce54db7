#include "engine/timeline/recording.h"

namespace orb {

namespace {

using Frame = Recording::Frame;

/// The overhead of a History: its slot in the table, and its list of versions.
constexpr std::size_t bytesOfAHistory = 160;

template <class Item>
std::size_t bytesOf(const std::vector<Item>& items) {
    return items.size() * sizeof(Item);
}

std::size_t bytesOf(const ElementPtr& element) {
    constexpr std::size_t overhead = 96;
    if (!element) {
        return overhead;
    }
    std::size_t bytes = overhead + sizeof(Element) + bytesOf(element->properties) + bytesOf(element->events) +
                        bytesOf(element->attachments) + element->meta.size();
    for (const Event& event : element->events) {
        bytes += event.code.size();
    }
    // A change to a TileMap shares all its cells but for one chunk, and the indexes that lead to it.
    constexpr std::size_t bytesOfChunks = 4096;
    bytes += element->is<TileMap>() ? bytesOfChunks : 0;
    return bytes + (element->is<Shape>()
                        ? bytesOf(element->as<Shape>().points) + bytesOf(element->as<Shape>().curve)
                    : element->is<Sprite>() ? element->as<Sprite>().text.size()
                                            : 0);
}

/// The bytes of `frame` that it does not share with `before`.
std::size_t bytesOf(const Frame& frame, const Frame* before) {
    const auto unlessShared = [&](auto Frame::* part, std::size_t bytes) {
        return before != nullptr && before->*part == frame.*part ? 0 : bytes;
    };
    const PhysicsBlock& physics = frame.settings->physics;
    return sizeof(Frame) + bytesOf(frame.moving) + bytesOf(frame.contacts) +
           frame.puffs.size() * (sizeof(Puff) + sizeof(Emitter)) +
           unlessShared(&Frame::resting, bytesOf(*frame.resting)) +
           unlessShared(&Frame::joints, bytesOf(*frame.joints)) +
           unlessShared(&Frame::ties, bytesOf(*frame.ties)) +
           unlessShared(&Frame::settings, sizeof(WorldSettings) + bytesOf(frame.settings->layers) +
                                              bytesOf(physics.constraints) + 8 * bytesOf(physics.fractures));
}

template <class Shared>
std::shared_ptr<const Shared> sharedIfSame(const Shared& now, const std::shared_ptr<const Shared>& before) {
    return before && *before == now ? before : std::make_shared<const Shared>(now);
}

template <class Sample>
const Sample* findSample(const std::vector<Sample>& samples, Id id) {
    const auto found = std::ranges::find(samples, id, &Sample::id);
    return found == samples.end() ? nullptr : &*found;
}

void pose(World& world, const BodySample& sample) {
    const Element* present = world.find(sample.id);
    if (present == nullptr || !present->is<Body>() || BodySample::of(*present) == sample) {
        return;
    }
    Element element = *present;
    auto& body = element.as<Body>();
    element.position = sample.position.unpacked();
    body.angle = sample.angle;
    body.velocity = sample.velocity();
    body.angularVelocity = sample.spin;
    body.asleep = sample.isAsleep;
    body.enabled = sample.isEnabled;
    world.put(std::move(element));
}

/// Only a Pivot has a place of its own.
bool isElsewhere(const Element& joint, const JointSample* sample) {
    return sample != nullptr && joint.is<Joint>() && joint.as<Joint>().type == JointType::Pivot &&
           PackedPoint::of(joint.as<Joint>().pivot) != sample->anchorA;
}

Element placed(Element pivot, const JointSample& sample) {
    pivot.as<Joint>().pivot = sample.anchorA.unpacked();
    pivot.as<Joint>().gap = {};
    return pivot;
}

} // namespace

const BodySample* Frame::sampleOfBody(Id body) const {
    const BodySample* sample = findSample(moving, body);
    return sample != nullptr ? sample : findSample(*resting, body);
}

const JointSample* Frame::sampleOfJoint(Id joint) const {
    return findSample(*joints, joint);
}

Recording::Recording(Runtime& runtime, std::size_t budget)
    : shown_(runtime.world()), worldCount_(runtime.worldCount()), budget_(budget) {
    runtime.stage().takeJournal();
    addFrame(runtime, true);
}

void Recording::record(Runtime& runtime) {
    Stage& stage = runtime.stage();
    const World& world = stage.structure();
    Stage::Journal journal = stage.takeJournal();
    const bool isAnotherWorld = std::exchange(worldCount_, runtime.worldCount()) != worldCount_;
    if (isAnotherWorld) {
        for (const World* each : {&std::as_const(shown_), &world}) {
            std::ranges::transform(each->elements(), std::back_inserter(journal.elements), &Element::id);
        }
        std::ranges::copy(std::views::keys(histories_), std::back_inserter(journal.elements));
    } else {
        noteEvents(runtime);
        noteWires(runtime);
    }
    for (const Id id : journal.elements) {
        noteVersion(id, world.share(id), runtime.steps());
    }
    addFrame(runtime, isAnotherWorld || journal.hasSettings);
    frames_.back().hasAllPuffs = isAnotherWorld;
    if (bytes_ > budget_) {
        thin();
    }
}

void Recording::cutAt(Runtime& runtime) {
    const std::int64_t step = runtime.steps();
    const World& world = runtime.stage().structure();
    runtime.stage().takeJournal();
    std::erase_if(frames_, [&](const Frame& frame) { return frame.step >= step; });
    std::erase_if(marks_, [&](const Mark& mark) { return mark.step > step; });
    for (auto& [id, history] : histories_) {
        // Thinning may have dropped the version that holds here.
        if (std::erase_if(history.versions, [&](const Version& version) { return version.step >= step; }) >
            0) {
            history.versions.push_back({step, world.share(id)});
        }
    }
    worldCount_ = runtime.worldCount();
    shownStep_.reset();
    wireMarks_ = static_cast<std::size_t>(std::ranges::count(marks_, Mark::What::Wire, &Mark::what));
    puffCount_ = 0;
    addFrame(runtime, true);
    frames_.back().hasAllPuffs = true;
    weigh();
}

void Recording::addMark(Mark mark) {
    constexpr std::size_t mostMarks = 20'000;
    if (marks_.size() < mostMarks) {
        marks_.push_back(std::move(mark));
    }
}

const Frame& Recording::frameAt(std::int64_t step) const {
    const auto after = std::ranges::upper_bound(frames_, step, {}, &Frame::step);
    return after == frames_.begin() ? *after : *std::prev(after);
}

const World& Recording::worldAt(std::int64_t step) {
    const Frame& frame = frameAt(step);
    if (std::exchange(shownStep_, frame.step) == frame.step) {
        return shown_;
    }
    for (auto& [id, history] : histories_) {
        const ElementPtr& wanted =
            std::prev(std::ranges::upper_bound(history.versions, frame.step, {}, &Version::step))->element;
        if (std::exchange(history.shown, wanted) != wanted) {
            wanted ? shown_.put(wanted) : shown_.erase(id);
        }
    }
    shown_.settings = *frame.settings;
    shown_.settings.camera = frame.camera;
    shown_.settings.shake = frame.shake;
    for (const std::vector<BodySample>* samples : {frame.resting.get(), &frame.moving}) {
        std::ranges::for_each(*samples, [&](const BodySample& sample) { pose(shown_, sample); });
    }
    for (const JointSample& sample : *frame.joints) {
        if (const Element* joint = shown_.find(sample.id); joint != nullptr && isElsewhere(*joint, &sample)) {
            shown_.put(placed(*joint, sample));
        }
    }
    return shown_;
}

std::vector<Element> Recording::tiesAt(std::int64_t step) const {
    const Frame& frame = frameAt(step);
    std::vector<Element> ties = *frame.ties;
    for (Element& tie : ties) {
        if (const JointSample* sample = frame.sampleOfJoint(tie.id); isElsewhere(tie, sample)) {
            tie = placed(tie, *sample);
        }
    }
    return ties;
}

std::vector<Puff> Recording::puffsAt(std::int64_t step) const {
    const double seconds = frameAt(step).seconds;
    const auto end = std::ranges::upper_bound(frames_, frameAt(step).step, {}, &Frame::step);
    auto first = std::prev(end);
    while (first != frames_.begin() && !first->hasAllPuffs && first->seconds + longestPuff_ >= seconds) {
        --first;
    }
    std::vector<Puff> alive;
    for (const Frame& frame : std::ranges::subrange(first, end)) {
        std::ranges::copy_if(frame.puffs, std::back_inserter(alive),
                             [&](const Puff& puff) { return puff.isAliveAt(seconds); });
    }
    return alive;
}

void Recording::addFrame(Runtime& runtime, bool isAllNew) {
    static const Frame none;
    Stage& stage = runtime.stage();
    const Frame& before = frames_.empty() ? none : frames_.back();
    stage.sample(scratch_, keepsContacts);
    Frame frame{runtime.steps(),
                runtime.seconds(),
                stage.structure().settings.camera,
                scratch_.moving,
                sharedIfSame(scratch_.resting, before.resting),
                sharedIfSame(scratch_.joints, before.joints),
                scratch_.contacts,
                before.settings,
                before.ties,
                before.worldFile};
    frame.shake = stage.structure().settings.shake;
    const std::vector<Puff>& puffs = runtime.effects().puffs();
    const std::size_t made = runtime.effects().puffCount() - puffCount_;
    puffCount_ += made;
    frame.puffs.assign(puffs.end() - static_cast<std::ptrdiff_t>(std::min(made, puffs.size())), puffs.end());
    for (const Puff& puff : frame.puffs) {
        longestPuff_ = std::max(longestPuff_, puff.emitter->life + puff.interval * puff.count);
    }
    if (isAllNew) {
        frame.settings = sharedIfSame(stage.settingsNow(), before.settings);
        frame.ties = sharedIfSame(stage.ties(), before.ties);
        frame.worldFile = sharedIfSame(runtime.worldFile(), before.worldFile);
    }
    bytes_ += bytesOf(frame, &before);
    frames_.push_back(std::move(frame));
}

void Recording::noteVersion(Id id, ElementPtr element, std::int64_t step) {
    const auto [place, isNew] = histories_.try_emplace(id);
    History& history = place->second;
    if (isNew) {
        bytes_ += bytesOfAHistory;
        history.shown = shown_.share(id);
        history.versions.push_back({-1, history.shown});
    }
    if (history.versions.back().element != element) {
        bytes_ += bytesOf(element);
        history.versions.push_back({step, std::move(element)});
    }
}

void Recording::noteEvents(Runtime& runtime) {
    constexpr double softestHit = 3; // In m/s.
    constexpr double secondsBetweenHits = 0.25;
    const StepEvents& events = runtime.events();
    const std::int64_t step = runtime.steps();
    if (!events.broken.empty() || events.snapped > 0) {
        addMark({step, Mark::What::Break, events.broken.empty() ? Id::None : *events.broken.begin()});
    }
    if (events.hardestJolt < softestHit * runtime.stage().structure().settings.physics.pixelsPerMetre) {
        return;
    }
    const Mark hit{step, Mark::What::Hit, events.jolted, {}, events.hardestJolt};
    const auto backwards = marks_ | std::views::reverse;
    const auto last = std::ranges::find(backwards, Mark::What::Hit, &Mark::what);
    if (last == backwards.end() || step - last->step > runtime.stepsIn(secondsBetweenHits)) {
        addMark(hit);
    } else if (hit.speed > last->speed) {
        *last = hit;
    }
}

void Recording::noteWires(const Runtime& runtime) {
    constexpr std::size_t mostWireMarks = 10'000; // The rest of the room is for errors and breaks.
    for (const WireId& acted : runtime.actedWires()) {
        if (wireMarks_++ < mostWireMarks) {
            addMark({.step = runtime.steps(),
                     .what = Mark::What::Wire,
                     .element = acted.element,
                     .wire = acted.key});
        }
    }
}

/// Drops every other frame of the older half, and the versions that only those showed.
void Recording::thin() {
    const std::size_t half = frames_.size() / 2;
    std::deque<Frame> kept;
    for (std::size_t i = 0; i < frames_.size(); ++i) {
        if (i % 2 == 0 || i > half || i + 1 == frames_.size()) {
            kept.push_back(std::move(frames_[i]));
        } else if (Frame& next = frames_[i + 1]; !next.hasAllPuffs) {
            next.puffs.insert(next.puffs.begin(), frames_[i].puffs.begin(), frames_[i].puffs.end());
            next.hasAllPuffs = frames_[i].hasAllPuffs;
        }
    }
    frames_ = std::move(kept);
    const std::int64_t lastThinned = frames_[std::min(half / 2 + 1, frames_.size() - 1)].step;
    for (auto each = histories_.begin(); each != histories_.end();) {
        std::vector<Version>& versions = each->second.versions;
        if (versions.size() > 2 && versions[1].step <= lastThinned) {
            dropUnseen(versions);
        }
        // An Element that came and went between two of the frames that are left is forgotten.
        const bool isUnseen =
            std::ranges::none_of(versions, [](const Version& version) { return version.element != nullptr; });
        if (isUnseen && each->second.shown) {
            shown_.erase(each->first);
            shownStep_.reset();
        }
        each = isUnseen ? histories_.erase(each) : std::next(each);
    }
    weigh();
    // Raise the budget over what cannot be thinned, so that thinning does not run at every step.
    budget_ = std::max(budget_, bytes_ + bytes_ / 16);
}

void Recording::dropUnseen(std::vector<Version>& versions) const {
    std::size_t count = 1;
    for (std::size_t i = 1; i < versions.size(); ++i) {
        if (i + 1 == versions.size() || frameAt(versions[i + 1].step - 1).step >= versions[i].step) {
            std::swap(versions[count++], versions[i]);
        }
    }
    versions.resize(count);
}

void Recording::weigh() {
    bytes_ = 0;
    const Frame* before = nullptr;
    for (const Frame& frame : frames_) {
        bytes_ += bytesOf(frame, std::exchange(before, &frame));
    }
    for (const History& history : std::views::values(histories_)) {
        bytes_ += bytesOfAHistory;
        for (const Version& version : history.versions | std::views::drop(1)) {
            bytes_ += bytesOf(version.element);
        }
    }
}

} // namespace orb
