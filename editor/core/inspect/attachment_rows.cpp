#include "editor/core/inspect/attachment_rows.h"

#include "editor/core/document/units.h"
#include "editor/core/inspect/prefab_rows.h"
#include "editor/core/operations/logic/attachments.h"
#include "editor/core/operations/logic/wiring.h"
#include "editor/core/outline/outline_tree.h"
#include "engine/model/world/set_by_name.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

/// One attachment, and the Elements that have one with its key. The first of them holds `attachment`.
struct Held {
    const Attachment& attachment;
    Ids holders;
    std::string prefix; ///< Names the Element, if it is not simply the selection.
};

/// Returns a row whose value is read by `get`, and changed by `set`, on each of the holders.
Row heldRow(const World& world, const Held& held, const PropertyInfo& info,
            const std::function<Value(const Attachment&)>& get,
            const std::function<void(Transaction&, Id, const Value&)>& set) {
    const std::string key = keyOf(held.attachment);
    const auto valueOn = [=](const World& now, Id id) {
        return get(*findAttachment(now.at(id).attachments, key));
    };
    Row row = makeRow(held.prefix + key, info, get(held.attachment));
    row.subject = held.holders.front();
    for (const Id id : held.holders) {
        row.merge(valueOn(world, id));
    }
    row.revise = [=, holders = held.holders](Transaction& edit, const Revision& revision) {
        for (const Id id : holders) {
            set(edit, id, checked(info, revision(valueOn(edit.world(), id))));
        }
    };
    return row;
}

template <class Type>
std::vector<Row> tableRows(const World& world, const Held& held, const Type& typed) {
    std::vector<Row> rows;
    for (const Property<Type>& property : tableOf(typed)) {
        const auto set = [&property, key = keyOf(held.attachment)](Transaction& edit, Id id,
                                                                   const Value& value) {
            modifyAttachment(edit, id, key,
                             [&](Attachment& changed) { property.set(std::get<Type>(changed), value); });
        };
        if (property.topic != Topic::Hidden) {
            rows.push_back(heldRow(
                world, held, property,
                [&property](const Attachment& each) { return property.get(std::get<Type>(each)); }, set));
        }
    }
    return rows;
}

Section sectionFor(const World& world, const Held& held, const Behaviour& behaviour) {
    const BehaviourType& type = behaviourType(world.settings.behaviours.get(), behaviour.type);
    Section section{.title = behaviour.type + (type.isRead()       ? ""
                                               : type.file.empty() ? " (missing)"
                                                                   : " (faulty)"),
                    .help = type.isRead() ? type.help : type.fault,
                    .leads = true};
    for (const Parameter& parameter : type.parameters) {
        Row& row = section.rows.emplace_back(heldRow(
            world, held, parameter,
            [parameter](const Attachment& each) { return parameterOf(std::get<Behaviour>(each), parameter); },
            [parameter, name = behaviour.type](Transaction& edit, Id id, const Value& value) {
                setParameter(edit, id, name, parameter, value);
            }));
        row.namesInput = parameter.name == "Input";
    }
    std::ranges::move(tableRows(world, held, behaviour), std::back_inserter(section.rows));
    return section;
}

std::vector<std::string> playableNamesOf(const World& world, const Element& target, bool areClips) {
    std::vector<std::string> names;
    forEachInTree(world, target, [&](const Element& part) {
        if (areClips) {
            std::ranges::transform(allOfType<Clip>(part.attachments), std::back_inserter(names), &Clip::name);
        } else {
            std::ranges::transform(allOfType<Emitter>(part.attachments), std::back_inserter(names),
                                   &Emitter::name);
        }
    });
    return names;
}

Section sectionFor(const World& world, const Held& held, const Wire& wire) {
    const Element& source = world.at(held.holders.front());
    const Element& target = world.contains(wire.to) ? world.at(wire.to) : source;
    const auto number =
        std::ranges::count_if(&source.attachments.front(), &held.attachment,
                              [](const Attachment& each) { return std::holds_alternative<Wire>(each); });
    Section section{.title = number == 0 ? "Wire" : fmt::format("Wire {}", number + 1),
                    .rows = tableRows(world, held, wire)};
    std::erase_if(section.rows, [&](const Row& row) { return !wire.uses(row.info.name); });
    for (Row& row : section.rows) {
        row.namesInput = row.info.name == "Input";
        if (row.info.name == "Signal") {
            row.examples = signalsOf(world, source);
        } else if (row.info.name == "Plays") {
            row.examples = playableNamesOf(world, target, wire.action == Wire::Action::PlayClip);
        } else if (row.info.name == "Property") {
            row.examples = settableNamesOf(target, world.settings.behaviours.get());
        } else if (row.info.name == "By") {
            row.examples = {"", "Character", "Driver", "Patrol"};
        }
    }
    return section;
}

Section sectionFor(const World& world, const Held& held, const OneOf<Clip, Emitter, Sound> auto& named) {
    Section section{.title = fmt::format("{}: {}", named.tag, named.name),
                    .startsFolded = true,
                    .rows = tableRows(world, held, named)};
    if (const auto* clip = std::get_if<Clip>(&held.attachment)) {
        std::erase_if(section.rows, [&](const Row& row) {
            return (row.info.listsCells && !clip->regions.empty()) ||
                   (row.info.topic == Topic::Advanced && clip->seconds.empty());
        });
        for (Row& row : section.rows) {
            row.info.topic = Topic::Main;
        }
    }
    return section;
}

void addHeldSections(std::vector<Section>& sections, const World& world, const Held& held) {
    Section section =
        std::visit([&](const auto& typed) { return sectionFor(world, held, typed); }, held.attachment);
    section.title.insert(0, held.prefix);
    section.remove = [holders = held.holders, key = keyOf(held.attachment)](Transaction& edit) {
        std::ranges::for_each(holders, [&](Id id) { removeAttachment(edit, id, key); });
    };
    if (held.holders.size() == 1) {
        markOverrides(section.rows, world, held.holders.front(), keyOf(held.attachment));
    }
    const auto rare = std::ranges::stable_partition(
        section.rows, [](const Row& row) { return row.info.topic != Topic::Advanced; });
    Section advanced{.title = section.title + ": Advanced",
                     .startsFolded = true,
                     .rows = {rare.begin(), rare.end()},
                     .leads = section.leads};
    section.rows.erase(rare.begin(), rare.end());
    sections.push_back(std::move(section));
    if (!advanced.rows.empty()) {
        sections.push_back(std::move(advanced));
    }
}

std::vector<Held> heldInTrees(const World& world, const Ids& roots) {
    constexpr std::size_t mostShown = 60;
    std::vector<Held> all;
    std::set<std::string> taken;
    for (const Id root : roots) {
        forEachInTree(world, world.at(root), [&](const Element& part) {
            for (const Attachment& attachment : part.attachments | std::views::take(mostShown - all.size())) {
                // Wires are titled by their number, so only one Element's can do without a prefix.
                const bool isWire = std::holds_alternative<Wire>(attachment);
                const bool isPlain =
                    roots.size() == 1 && (isWire ? part.id == root : taken.insert(keyOf(attachment)).second);
                all.push_back({attachment, {part.id}, isPlain ? "" : captionOf(world, part) + " · "});
            }
        });
    }
    return all;
}

std::vector<Held> heldByAll(const World& world, const Ids& ids) {
    std::vector<Held> all;
    for (const Attachment& attachment : world.at(ids.front()).attachments) {
        if (std::ranges::all_of(ids, [&, key = keyOf(attachment)](Id id) {
                return findAttachment(world.at(id).attachments, key) != nullptr;
            })) {
            all.push_back({attachment, ids});
        }
    }
    return all;
}

void offerBehaviours(Section& section, const World& world, const std::shared_ptr<const Ids>& ids) {
    const BehaviourTypes* types = world.settings.behaviours.get();
    for (const std::string& name : types != nullptr ? types->names() : std::vector<std::string>()) {
        const BehaviourType& type = types->at(name);
        const auto add = [=](Transaction& edit) {
            Ids holders;
            for (const Id id : *ids) {
                holders.push_back(addBehaviour(edit, id, name));
            }
            edit.select(holders);
        };
        if (type.isRead() && std::ranges::all_of(*ids, [&](Id id) {
                return canTakeBehaviour(world, world.at(id), type.kinds);
            })) {
            section.actions.push_back({.label = name, .run = add, .help = type.help, .addsHandles = true});
        }
    }
}

Section addingSection(const World& world, const Ids& selected) {
    Section section{.title = "Add Behaviour", .actionTitle = "Add Behaviour", .hasHeading = false};
    const auto ids = std::make_shared<const Ids>(selected);
    const auto onEach = [&](const std::function<void(Transaction&, Id)>& add) {
        return [=](Transaction& edit) { std::ranges::for_each(*ids, [&](Id id) { add(edit, id); }); };
    };
    offerBehaviours(section, world, ids);
    section.actions.push_back(
        {.label = "Wire",
         .run = onEach([](Transaction& edit, Id id) { connectByWire(edit, id, Id::None); }),
         .help = "When something happens to this, do something. The Wire tool drags one to another Element.",
         .startsGroup = true});
    if (const Element* sprite =
            selected.size() == 1 ? firstSpriteOf(world, world.at(selected.front())) : nullptr) {
        section.actions.push_back({.label = "Clip",
                                   .run = [id = sprite->id](Transaction& edit) { addClip(edit, id); },
                                   .help = "A named animation, from the cells of the Sprite's sheet."});
    }
    if (std::ranges::none_of(selected, [&](Id id) { return world.at(id).is<Joint>(); })) {
        for (const Emitter& preset : emitterPresets()) {
            section.actions.push_back(
                {.label = preset.name,
                 .run = onEach([&preset](Transaction& edit, Id id) { addEmitter(edit, id, preset); }),
                 .submenu = "Particles"});
        }
        section.actions.push_back(
            {.label = "Looping Sound",
             .run = onEach([](Transaction& edit, Id id) { addSound(edit, id, "sounds/engine.wav"); }),
             .help = "A sound that goes on and on here, such as a stream or a machine."});
    }
    section.actions.push_back({.label = "New Behaviour…",
                               .command = "newBehaviour",
                               .help = "Write one of your own, in Lua.",
                               .startsGroup = true});
    return section;
}

} // namespace

std::vector<Section> attachmentSections(const World& world, const Ids& ids) {
    constexpr std::size_t mostElements = 2000;
    const Ids roots = ids.size() <= mostElements ? rootsOf(world, {ids.begin(), ids.end()}) : Ids();
    if (roots.empty()) {
        return {};
    }
    const Id recipe = world.at(roots.front()).recipe;
    const bool isOneInstance = instanceIds.contains(recipe) && std::ranges::all_of(roots, [&](Id id) {
                                   return world.at(id).recipe == recipe;
                               });
    std::vector<Section> sections;
    for (const Held& held :
         roots.size() == 1 || isOneInstance ? heldInTrees(world, roots) : heldByAll(world, roots)) {
        addHeldSections(sections, world, held);
    }
    // Added to a whole vehicle or ragdoll, a Behaviour goes to its heaviest Body.
    const auto massOf = [&](Id id) { return world.at(id).is<Body>() ? world.at(id).as<Body>().mass : 0; };
    sections.push_back(
        addingSection(world, isOneInstance ? Ids{std::ranges::max(roots, {}, massOf)} : roots));
    return sections;
}

Section wireSection(const World& world, WireId id) {
    const Element& source = world.at(id.element);
    std::vector<Section> sections;
    addHeldSections(sections, world, {*findAttachment(source.attachments, keyOf(Wire{id.key})), {source.id}});
    sections.front().title = "Wire from " + captionOf(world, source);
    return sections.front();
}

} // namespace orb
