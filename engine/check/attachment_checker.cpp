#include "engine/check/attachment_checker.h"

#include "engine/check/unknown_names.h"
#include "engine/model/world/set_by_name.h"
#include "engine/model/world/tree.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/project.h"

#include <fmt/ranges.h>

namespace orb {
namespace {

bool anyInTree(const World& world, const Element& root, const std::function<bool(const Element&)>& test) {
    bool isFound = false;
    forEachInTree(world, root, [&](const Element& element) { isFound = isFound || test(element); });
    return isFound;
}

bool canBeStarted(const World& world, const Element& target) {
    const auto isMotor = [&](Id id) {
        return world.at(id).is<Joint>() && world.at(id).as<Joint>().motorForce > 0;
    };
    const auto hasSwitch = [](const Attachment& each) {
        return !std::holds_alternative<Wire>(each) && !std::holds_alternative<Clip>(each);
    };
    return isMotor(target.id) || std::ranges::any_of(world.jointsOn(target.id), isMotor) ||
           anyInTree(world, target,
                     [&](const Element& part) { return std::ranges::any_of(part.attachments, hasSwitch); });
}

std::string kindsIn(KindSet kinds) {
    std::vector<std::string_view> names;
    for (const Kind kind : allKinds | std::views::filter([&](Kind each) { return kinds.contains(each); })) {
        names.push_back(nameOf(kind));
    }
    return fmt::to_string(fmt::join(names, " or a "));
}

} // namespace

AttachmentChecker::AttachmentChecker(const World& world, const Assets& assets, AssetChecker& files)
    : world_(world), files_(files), types_(behavioursIn(assets)), actions_(actionsOf(assets)) {
}

void AttachmentChecker::check(const Report& report, const Element& element) {
    std::set<std::string> keys;
    std::array<std::size_t, attachmentTags.size()> counts{};
    for (const Attachment& attachment : element.attachments) {
        const Report own =
            report.child(tagOf(attachment), counts[attachment.index()]++, markupOf(attachment).line);
        if (!keys.insert(keyOf(attachment)).second) {
            own.add(Severity::Warning,
                    fmt::format("an earlier {0} is also called {1}, and only that one can be found",
                                tagOf(attachment), inQuotes(fieldsOf(attachment).front().value)));
        }
        std::visit(
            [&]<class Type>(const Type& typed) {
                if constexpr (!std::is_same_v<Type, Behaviour>) {
                    reportUnknownNames(own, Type::tag, typed);
                }
                for (const Property<Type>& property : tableOf(typed)) {
                    if constexpr (std::is_same_v<Type, Wire>) {
                        if (!typed.uses(property.name)) {
                            continue;
                        }
                    }
                    checkValue(own, property, property.get(typed));
                }
                this->check(own, element, typed);
            },
            attachment);
    }
    if (const auto* sprite = std::get_if<Sprite>(&element.data);
        sprite != nullptr && !sprite->playing.empty() && findClip(element, sprite->playing) == nullptr) {
        report.add(Severity::Warning, fmt::format("the Sprite has no Clip {}", inQuotes(sprite->playing)),
                   "/@Playing");
    }
}

void AttachmentChecker::check(const Report& report, const Element& holder, const Behaviour& behaviour) {
    const BehaviourType& type = types_->at(behaviour.type);
    if (type.file.empty()) {
        const std::vector<std::string> known = types_->names();
        report.add(Severity::Warning,
                   fmt::format(
                       "there is no Behaviour {}, so it is kept but does nothing{}", inQuotes(behaviour.type),
                       known.empty()
                           ? ""
                           : fmt::format("; the nearest is {}",
                                         nearestName(behaviour.type, std::vector<std::string_view>(
                                                                         known.begin(), known.end())))),
                   "/@Type");
        return;
    }
    if (!type.fault.empty()) {
        if (toldTypes_.insert(type.name).second) {
            report.problems.push_back({.line = type.faultLine, .message = type.fault, .file = type.file});
        }
        return;
    }
    if (!type.kinds.contains(holder.kind())) {
        report.add(Severity::Error,
                   fmt::format("a {} works on a {}, and this is a {}", type.name, kindsIn(type.kinds),
                               nameOf(holder.kind())),
                   "/@Type");
    }
    Markup unknown{.nodes = behaviour.markup.nodes};
    for (const ForeignAttribute& given : behaviour.markup.attributes) {
        if (const Parameter* parameter = findInAnyCase(type.parameters, given.name); parameter == nullptr) {
            unknown.attributes.push_back(given);
        } else if (const Result<Value> value = parseParameter(*parameter, given.value)) {
            checkValue(report, *parameter, *value);
        } else {
            report.add(Severity::Error, value.error(), "/@" + given.name);
        }
    }
    reportUnknownNames(report, type.name, unknown, [&](std::string_view name) {
        return type.parameters.empty() ? "Active" : nearestProperty(name, type.parameters);
    });
}

void AttachmentChecker::check(const Report& report, const Element& holder, const Wire& wire) {
    checkTrigger(report, holder, wire);
    if (const Element* target = wire.to == Id::None ? &holder : world_.find(wire.to);
        target != nullptr && wire.uses("To")) {
        checkAction(report, *target, wire);
    }
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one of a set of overloads.
void AttachmentChecker::check(const Report& report, const Element& holder, const Clip& clip) {
    const auto* sprite = std::get_if<Sprite>(&holder.data);
    if (sprite == nullptr) {
        report.add(Severity::Warning, "only a Sprite can play a Clip");
    } else if (clip.frameCount() == 0) {
        report.add(Severity::Warning, "the Clip has no frames", "/@Cells");
    } else if (const double cells = std::round(sprite->frames.x) * std::round(sprite->frames.y);
               clip.regions.empty() && std::ranges::max(clip.cells) >= cells) {
        report.add(Severity::Warning,
                   fmt::format("the Sprite's Frames give only the cells 0 to {}", cells - 1), "/@Cells");
    }
}

void AttachmentChecker::checkValue(const Report& report, const PropertyInfo& property, const Value& value) {
    if (const auto* path = std::get_if<std::string>(&value); path != nullptr && namesAsset(property.kind)) {
        files_.checkFile(report, property, *path);
    } else if (const Id* id = std::get_if<Id>(&value);
               id != nullptr && *id != Id::None && !world_.contains(*id)) {
        report.add(Severity::Warning, fmt::format("there is no Element with the ID {}", toInt(*id)),
                   fmt::format("/@{}", property.name));
    }
}

void AttachmentChecker::checkTrigger(const Report& report, const Element& holder, const Wire& wire) const {
    const auto never = [&](std::string_view reason, std::string_view below = "/@When") {
        report.add(Severity::Warning, fmt::format("{}, so the Wire never goes off", reason), below);
    };
    if (wire.needsTouch() && !isCollider(holder) && !isBodyKind(holder.kind())) {
        never(fmt::format("nothing touches a {}", nameOf(holder.kind())));
    } else if (wire.when == Wire::When::Hit && holder.is<Shape>() && holder.as<Shape>().sensor) {
        never("nothing hits a Sensor");
    } else if (wire.when == Wire::When::Click && !anyInTree(world_, holder, &Element::is<Sprite>)) {
        never("it has no Sprite to click on");
    } else if (wire.uses("Input") && !isKeyName(wire.input) && findAction(actions_, wire.input) == nullptr) {
        never(fmt::format("{} is neither a key nor an action of the project", inQuotes(wire.input)),
              "/@Input");
    } else if (wire.when == Wire::When::Signal && wire.signal.empty()) {
        never("it names no Signal", "/@Signal");
    }
}

void AttachmentChecker::checkAction(const Report& report, const Element& target, const Wire& wire) const {
    using Action = Wire::Action;
    const auto hasEmitter = [&](const Element& part) {
        return std::ranges::any_of(allOfType<Emitter>(part.attachments), [&](const Emitter& each) {
            return each.burst > 0 && (wire.plays.empty() || each.name == wire.plays);
        });
    };
    const auto warn = [&](std::string message, std::string_view below) {
        report.add(Severity::Warning, std::move(message), below);
    };
    if (wire.action <= Action::Toggle && !canBeStarted(world_, target)) {
        warn(fmt::format("the {} has no Behaviour, motor, Emitter or Sound to start or stop",
                         nameOf(target.kind())),
             "/@Do");
    } else if (wire.action == Action::Spawn && wire.prefab.empty()) {
        warn("it names no prefab to spawn", "/@Prefab");
    } else if (wire.action == Action::PlaySound && wire.sound.empty()) {
        warn("it names no sound to play", "/@Sound");
    } else if (wire.action == Action::PlayClip && !anyInTree(world_, target, [&](const Element& part) {
                   return findClip(part, wire.plays) != nullptr;
               })) {
        warn(fmt::format("the {} has no Clip {}", nameOf(target.kind()), inQuotes(wire.plays)), "/@Plays");
    } else if (wire.action == Action::Emit && !anyInTree(world_, target, hasEmitter)) {
        warn(fmt::format("the {} has no such Emitter with a Burst", nameOf(target.kind())), "/@Plays");
    } else if (wire.action == Action::Set) {
        Element trial = target;
        trial.properties = allPropertiesOf(world_.settings.classes.get(), trial);
        if (const Result<> set = setByName(trial, types_.get(), wire.property, wire.value); !set) {
            report.add(Severity::Error, "it cannot set " + set.error(), "/@Value");
        }
    }
}

} // namespace orb
