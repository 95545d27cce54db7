#include "engine/timeline/test_script.h"

#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr std::size_t mostChecksOfAKind = 20;

constexpr std::string_view preamble = R"(
local margin = 8 -- How far a Body may end from where it did, in px.

local step = 0
local function waitUntil(wanted)
  while step < wanted do
    orb.pause(0)
    step = step + 1
  end
end

-- Input takes effect on the step after the one that gives it.
local function at(wanted) waitUntil(wanted - 1) end

local function expectAt(id, name, x, y)
  local place = assert(orb.get(id), name .. " is gone").Position
  if (place - orb.vec(x, y)):length() > margin then
    error(("%s ended at %.0f %.0f, not at %.0f %.0f"):format(name, place.x, place.y, x, y), 2)
  end
end

local function expectText(id, text)
  local shown = assert(orb.get(id), "the Sprite that said " .. text .. " is gone").Text
  if shown ~= text then error(("a Sprite says %q, not %q"):format(shown, text), 2) end
end

local function expectGone(id, name)
  if orb.get(id) then error(name .. " is still there", 2) end
end

)";

std::string nameFor(const Element& element) {
    return luaString(element.name.empty() ? fmt::format("{} {}", nameOf(element.kind()), toInt(element.id))
                                          : element.name);
}

Result<std::string> linesOfInput(const Timeline& timeline, std::int64_t end) {
    const std::vector<StampedInput>& inputs = timeline.inputs();
    std::string lines;
    for (std::size_t i = 0; i < inputs.size() && inputs[i].step < end; ++i) {
        const auto& [step, input] = inputs[i];
        if (const auto* change = std::get_if<KeyChange>(&input)) {
            lines += fmt::format("at({}) orb.{}Key({})\n", step, change->isDown ? "press" : "release",
                                 luaString(change->key));
        } else if (const auto* move = std::get_if<MouseMove>(&input)) {
            const bool isOvertaken = i + 1 < inputs.size() && inputs[i + 1].step == step &&
                                     std::holds_alternative<MouseMove>(inputs[i + 1].input);
            if (timeline.runtime().readsMouse() && !isOvertaken) {
                lines += fmt::format("at({}) orb.moveMouse({}, {})\n", step, formatNumber(move->point.x),
                                     formatNumber(move->point.y));
            }
        } else if (std::holds_alternative<Grab>(input)) {
            return failure("a Body was grabbed with the mouse, which a player cannot do");
        } else if (!std::holds_alternative<Release>(input)) {
            return failure("the run was changed as it went. Keep the changes, and play it again");
        }
    }
    return lines;
}

/// Returns the Elements that the test checks: the CameraTarget, which shows whether a level was beaten, or
/// with no target the Bodies that have moved, named Bodies first.
std::vector<const Element*> witnessesIn(const World& last, const World& first) {
    if (const Element* target = last.find(last.settings.cameraTarget)) {
        return {target};
    }
    std::vector<const Element*> bodies;
    forEachElement(last, [&](const Element& element) {
        const Element* before = first.find(element.id);
        if (element.is<Body>() && element.as<Body>().enabled &&
            (before == nullptr || distance(before->position, element.position) > 0.1)) {
            bodies.push_back(&element);
        }
    });
    std::ranges::stable_partition(bodies, [](const Element* body) { return !body->name.empty(); });
    bodies.resize(std::min(bodies.size(), mostChecksOfAKind));
    return bodies;
}

std::string linesOfOutcome(Recording& recording, std::int64_t end) {
    const bool isSameWorld = *recording.frameAt(0).worldFile == *recording.frameAt(end).worldFile;
    const World first = isSameWorld ? recording.worldAt(0) : World();
    const World& last = recording.worldAt(end);
    std::string lines;
    for (const Element* body : witnessesIn(last, first)) {
        lines += fmt::format("expectAt({}, {}, {}, {})\n", toInt(body->id), nameFor(*body),
                             std::lround(body->position.x), std::lround(body->position.y));
    }
    std::size_t texts = 0;
    forEachElement(last, [&](const Element& element) {
        const Element* before = first.find(element.id);
        const auto* sprite = std::get_if<Sprite>(&element.data);
        if (sprite != nullptr && !sprite->text.empty() &&
            (before == nullptr || before->as<Sprite>().text != sprite->text) &&
            ++texts <= mostChecksOfAKind) {
            lines += fmt::format("expectText({}, {})\n", toInt(element.id), luaString(sprite->text));
        }
    });
    std::size_t gone = 0;
    forEachElement(first, [&](const Element& element) {
        if (last.settings.actionRange == 0 && !last.contains(element.id) && last.contains(element.parent) &&
            ++gone <= mostChecksOfAKind) {
            lines += fmt::format("expectGone({}, {})\n", toInt(element.id), nameFor(element));
        }
    });
    return lines;
}

} // namespace

std::string luaString(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        quoted += byte < ' ' || byte == 127         ? fmt::format("\\{:03}", byte)
                  : letter == '"' || letter == '\\' ? std::string{'\\', letter}
                                                    : std::string{letter};
    }
    return quoted + '"';
}

Result<std::string> testScriptOf(Timeline& timeline, const std::string& world, const std::string& script) {
    Recording& recording = timeline.recording();
    // A script that quits would cut the test off.
    const Recording::Frame& frame =
        recording.frameAt(timeline.position() - (timeline.runtime().hasQuit() && timeline.isLive() ? 1 : 0));
    if (std::ranges::any_of(recording.marks(), [&](const Mark& mark) {
            return mark.what == Mark::What::Error && mark.step <= frame.step;
        })) {
        return failure("a script had an error, so the test could never pass");
    }
    return linesOfInput(timeline, frame.step).and_then([&](const std::string& input) -> Result<std::string> {
        const std::string outcome = linesOfOutcome(recording, frame.step);
        if (outcome.empty()) {
            return failure("nothing has happened yet that a test could check");
        }
        return fmt::format(
            "-- A recorded run. It fails if the same input no longer ends the same way.\n"
            "-- orbsmith simulate {} --seconds {} --script {}\n{}{}\nwaitUntil({})\n{}orb.quit()\n",
            luaString(world), std::lround(std::ceil(frame.seconds)) + 1, luaString(script), preamble, input,
            frame.step, outcome);
    });
}

} // namespace orb
