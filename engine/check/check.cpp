#include "engine/check/check.h"

#include "engine/check/asset_checker.h"
#include "engine/check/attachment_checker.h"
#include "engine/check/block_checker.h"
#include "engine/check/instance_checker.h"
#include "engine/check/literal_checker.h"
#include "engine/check/missing_ground.h"
#include "engine/check/pitfalls.h"
#include "engine/check/script_checker.h"
#include "engine/check/unknown_names.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/tiles/tile_shapes.h"
#include "engine/model/values/conflict_marks.h"
#include "engine/model/values/text.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"

#include <unordered_set>

namespace orb {
namespace {

/// Whether the Shape gets friction: from its own Friction, a Pair, or a rule that takes the other Shape's.
bool canGrip(const PhysicsBlock& physics, const Shape& shape) {
    const auto givesFriction = [&](const Pair& pair) {
        return (pair.a == shape.material || pair.b == shape.material) && pair.friction.value_or(0) > 0;
    };
    return surfaceOf(physics, shape).friction > 0 || physics.combineFriction == Combine::Max ||
           physics.combineFriction == Combine::Average || std::ranges::any_of(physics.pairs, givesFriction);
}

/// Checks records that are looked up by their Name.
template <class Record>
void checkNamed(const Report& parent, std::string_view tag, const std::vector<Record>& records) {
    std::unordered_set<std::string_view> names;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Report report = parent.child(tag, i, records[i].markup.line);
        if (records[i].name.empty()) {
            report.add(Severity::Error, fmt::format("a {} needs a Name", tag), "/@Name");
        } else if (!names.insert(records[i].name).second) {
            report.add(Severity::Error,
                       fmt::format("an earlier {} is also named {}", tag, inQuotes(records[i].name)),
                       "/@Name");
        }
        reportUnknownNames(report, tag, records[i]);
    }
}

class Checker {
public:
    Checker(const World& world, const Assets& assets)
        : world_(world), paths_(world), folders_(assets), assets_(assets),
          attachments_(world, assets, assets_) {}

    Problems run() {
        const WorldSettings& settings = world_.settings;
        const Report root{problems_, [] { return "World"; }, settings.markup.line};
        reportUnknownNames(root, "World", settings);
        const Report physics = root.child("Physics", 0, settings.physics.markup.line);
        reportUnknownNames(physics, "Physics", settings.physics);
        checkNamed(physics, "Material", settings.physics.materials);
        checkBlock(physics, world_);
        checkSounds(root, physics);
        checkAreas(root);
        for (std::size_t i = 0; i < settings.layers.size(); ++i) {
            const Layer& layer = settings.layers[i];
            checkLayer(root.child("Layer", i, layer.markup.line), layer);
            forEachInTree(world_, world_.at(layer.space),
                          [&](const Element& element) { checkElement(reportOn(element, layer), element); });
            checkInstances(problems_, world_, layer, paths_,
                           layer.shared ? layer.shared->foundAt : std::string_view());
            for (const Pitfall& pitfall : findPitfalls(world_, layer.space)) {
                reportOn(world_.at(pitfall.element)).add(Severity::Warning, pitfall.message);
            }
        }
        checkCamera(root);
        checkBorders(root);
        checkGround();
        std::ranges::move(assets_.registryProblems(), std::back_inserter(problems_));
        const std::vector<Script> scripts = scriptsOf(world_, folders_);
        std::ranges::move(checkScriptFiles(scripts, folders_), std::back_inserter(problems_));
        checkLiterals(problems_, world_, folders_, scripts,
                      [&](const Element& owner) { return reportOn(owner); });
        return std::move(problems_);
    }

private:
    Report reportOn(const Element& element) {
        const Layer& layer = *world_.settings.layerOf(spaceOf(world_, element.id));
        return reportOn(element, layer);
    }

    Report reportOn(const Element& element, const Layer& layer) {
        return {problems_, [this, &element] { return paths_.pathOf(element); }, element.markup.line,
                element.id, layer.shared ? layer.shared->foundAt : std::string_view()};
    }

    void checkLayer(const Report& report, const Layer& layer) {
        reportUnknownNames(report, "Layer", layer);
        if (!layer.shared) {
            return;
        }
        for (const Problem& problem : layer.shared->problems) {
            if (problem.file.empty()) {
                report.add(problem.severity, problem.message, "/@File");
            } else {
                problems_.push_back(problem);
            }
        }
        const Layer& stored = layer.shared->stored;
        reportUnknownNames(
            {problems_, [] { return "Layer"; }, stored.markup.line, Id::None, layer.shared->foundAt}, "Layer",
            stored);
    }

    void checkSounds(const Report& root, const Report& physics) {
        const WorldSettings& settings = world_.settings;
        assets_.checkFile(root, *findProperty(tableOf(settings), "Music"), settings.music);
        for (std::size_t i = 0; const Material& material : settings.physics.materials) {
            assets_.checkFile(physics.child(Material::tag, i++, material.markup.line),
                              *findProperty(tableOf(material), "Sound"), material.sound);
        }
    }

    void checkAreas(const Report& root) {
        const std::vector<Area>& areas = world_.settings.areas;
        std::set<Cell> seen;
        for (std::size_t i = 0; i < areas.size(); ++i) {
            const Report report = root.child(Area::tag, i, areas[i].markup.line);
            reportUnknownNames(report, Area::tag, areas[i]);
            if (!seen.insert(areas[i].cell()).second) {
                report.add(Severity::Error,
                           fmt::format("an earlier Area is also at {}, {}", areas[i].x, areas[i].y));
            }
            checkProperties(report, areas[i].properties);
        }
    }

    void checkCamera(const Report& root) const {
        const Id id = world_.settings.cameraTarget;
        if (const Element* target = world_.find(id);
            id != Id::None && (target == nullptr || !target->is<Body>())) {
            root.add(Severity::Error, fmt::format("there is no Body with the ID {} to follow", toInt(id)),
                     "/@CameraTarget");
        }
    }

    void checkBorders(const Report& root) {
        for (const Crossing& crossing : crossingsOf(world_)) {
            const std::string message =
                fmt::format("the ID {} lies across the border of a shared Layer, where IDs do not hold",
                            toInt(crossing.target));
            if (crossing.holder == Id::None) {
                root.add(Severity::Error, message, "/@CameraTarget");
            } else {
                reportOn(world_.at(crossing.holder)).add(Severity::Error, message);
            }
        }
    }

    void checkElement(const Report& report, const Element& element) {
        reportUnknownNames(report, typeNameOf(element), element);
        if (element.is<Shape>()) {
            checkShape(report, element);
        } else if (element.is<Sprite>()) {
            assets_.check(report, element.as<Sprite>());
        } else if (element.is<TileMap>()) {
            checkTileMap(report, element);
        } else if (element.is<Joint>()) {
            if (const auto fault = jointFault(world_, element)) {
                report.add(Severity::Error, std::string(*fault));
            }
            if (element.as<Joint>().motorSpeed != 0 && element.as<Joint>().motorForce == 0) {
                report.add(Severity::Warning,
                           "the motor has a MotorSpeed, but is off while its MotorForce is 0",
                           "/@MotorForce");
            }
        }
        checkProperties(report, element.properties);
        checkClass(report, element);
        checkEvents(report, element, folders_);
        attachments_.check(report, element);
    }

    void checkClass(const Report& report, const Element& element) const {
        const ElementClass* type = classOf(world_.settings.classes.get(), element);
        if (type == nullptr) {
            // In a project with no Classes, a Class is only a label for the game to read.
            if (!element.className.empty() && world_.settings.classes) {
                std::vector<std::string_view> names;
                std::ranges::transform(*world_.settings.classes, std::back_inserter(names),
                                       [](const ElementClass& each) { return std::string_view(each.name); });
                report.add(Severity::Warning,
                           fmt::format("the project has no Class {}; the nearest is {}",
                                       inQuotes(element.className),
                                       inQuotes(nearestName(element.className, names))),
                           "/@Class");
            }
            return;
        }
        for (const auto& [usual, choices] : type->fields) {
            const auto own = std::ranges::find(element.properties, usual.name, &CustomProperty::name);
            if (own == element.properties.end()) {
                continue;
            }
            const Report line = report.child(
                "Property", static_cast<std::size_t>(own - element.properties.begin()), own->markup.line);
            if (own->type != usual.type) {
                line.add(Severity::Warning,
                         fmt::format("in the Class {}, its Type is {}", inQuotes(type->name),
                                     customTypeNames[static_cast<std::size_t>(usual.type)]),
                         "/@Type");
            } else if (const auto* text = std::get_if<std::string>(&own->value);
                       text != nullptr && !choices.empty() &&
                       std::ranges::find(choices, *text) == choices.end()) {
                line.add(Severity::Warning,
                         fmt::format("{} is not one of {}", inQuotes(*text), joinChoices(choices)),
                         "/@Value");
            }
        }
    }

    void checkShape(const Report& report, const Element& element) {
        const auto& shape = element.as<Shape>();
        const PhysicsBlock& physics = world_.settings.physics;
        if (const auto fault = shapeFault(element)) {
            report.add(Severity::Error, std::string(*fault));
        }
        if (!shape.material.empty()) {
            checkMaterialName(report, physics, shape.material, "/@Material");
        }
        if (shape.hasZoneValues() && !shape.isZone()) {
            report.add(Severity::Warning, "only a Circle or a Polygon that is a Sensor can be a zone");
        } else if (shape.zoneFlow != Vec2{} && shape.zoneDrag == 0) {
            report.add(Severity::Warning, "a flow acts through drag, and this Shape's ZoneDrag is 0",
                       "/@ZoneFlow");
        }
        if (shape.surfaceVelocity != Vec2{} && !canGrip(physics, shape)) {
            report.add(Severity::Warning, "a conveyor acts through friction, and this Shape's Friction is 0",
                       "/@SurfaceVelocity");
        }
    }

    void checkTileMap(const Report& report, const Element& element) {
        const auto& map = element.as<TileMap>();
        assets_.check(report, world_, map);
        if (const auto fault = tileMapFault(world_, element)) {
            report.add(Severity::Error, std::string(*fault));
        }
        if (!map.material.empty()) {
            checkMaterialName(report, world_.settings.physics, map.material, "/@Material");
        }
    }

    void checkProperties(const Report& report, const std::vector<CustomProperty>& properties) {
        if (properties.empty()) {
            return;
        }
        checkNamed(report, "Property", properties);
        for (std::size_t i = 0; i < properties.size(); ++i) {
            if (const std::string& name = properties[i].name; name.starts_with(conflictPropertyPrefix)) {
                report.child("Property", i, properties[i].markup.line)
                    .add(Severity::Warning,
                         fmt::format(
                             "a merge kept their {} in the property {}; choose a version, and delete that",
                             name.substr(conflictPropertyPrefix.size()), inQuotes(name)));
            }
            const Id* target = std::get_if<Id>(&properties[i].value);
            if (target != nullptr && *target != Id::None && !world_.contains(*target)) {
                report.child("Property", i, properties[i].markup.line)
                    .add(Severity::Warning, fmt::format("there is no Element with the ID {}", toInt(*target)),
                         "/@Value");
            }
        }
    }

    void checkGround() {
        for (const MissingGround& missing : findMissingGround(world_)) {
            const std::string others =
                missing.bodies > 1 ? fmt::format(" and {} more", missing.bodies - 1) : "";
            const std::string& name = world_.settings.layerOf(missing.groundSpace)->name;
            reportOn(world_.at(missing.firstBody))
                .add(Severity::Warning, fmt::format("this Body{} will fall through the ground, which is on "
                                                    "another Layer{}: each Layer is its own simulation",
                                                    others, name.empty() ? "" : ", " + inQuotes(name)));
        }
    }

    const World& world_;
    PathFinder paths_;
    const Assets& folders_;
    AssetChecker assets_;
    AttachmentChecker attachments_;
    Problems problems_;
};

} // namespace

Problems checkWorld(const World& world, const Assets& assets) {
    return Checker(world, assets).run();
}

Problems checkSalvage(const World& salvage, const Assets& assets, const Problems& known) {
    const auto recordOf = [](const Problem& problem) {
        return problem.path.substr(0, problem.path.find("/@"));
    };
    std::unordered_set<std::string> misread;
    for (const Problem& problem : known) {
        misread.insert(recordOf(problem));
    }
    Problems problems = checkWorld(salvage, assets);
    std::erase_if(problems, [&](const Problem& problem) { return misread.contains(recordOf(problem)); });
    return problems;
}

} // namespace orb
