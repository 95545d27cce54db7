#include "engine/import/common/source_level.h"

#include "engine/base/progress.h"
#include "engine/model/placement/camera.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

namespace orb::importing {
namespace {

LayerRole roleOfElement(const Element& element) {
    if (const auto* map = std::get_if<TileMap>(&element.data)) {
        return map->collision == TileCollision::None ? LayerRole::Picture
               : map->sensor                         ? LayerRole::Trigger
                                                     : LayerRole::Solid;
    }
    if (element.is<Sprite>()) {
        return LayerRole::Picture;
    }
    return element.is<Shape>() && element.as<Shape>().sensor ? LayerRole::Trigger : LayerRole::Solid;
}

bool collides(const Item& item) {
    return roleOfElement(item.element) != LayerRole::Picture;
}

/// Calls `visit` with each Sprite and TileMap of the item, and with its data.
template <class Visit>
void forEachPicture(Item& item, const Visit& visit) {
    const auto visitOne = [&](Element& element) {
        dispatch(
            element, [](OneOf<WorldSpace, StaticBody, Body, Shape, Joint> auto&) {},
            [&](OneOf<Sprite, TileMap> auto& picture) { visit(element, picture); });
    };
    visitOne(item.element);
    std::ranges::for_each(item.parts, visitOne);
}

bool isPlain(const SourceLayer& layer) {
    return layer.layer.parallax == Vec2{1, 1} && layer.layer.repeat == Vec2{};
}

/// Whether something in the layer both collides and shows, so that moving it would change the picture.
bool showsColliders(SourceLayer& layer) {
    bool shows = false;
    for (Item& item : layer.items | std::views::filter(collides)) {
        forEachPicture(item, [&](const Element& /*element*/, const auto& picture) {
            shows = shows || picture.color.alpha > 0;
        });
    }
    return shows && layer.layer.visible && isPlain(layer);
}

/// Moves an item to another layer, with the look that its own layer gave it.
void moveItem(Item item, const Layer& from, double depth, SourceLayer& to) {
    const bool isMap = item.element.is<TileMap>() && collides(item);
    forEachPicture(item, [&](Element& element, auto& picture) {
        picture.depth += depth;
        picture.color.alpha = neat(picture.color.alpha * from.opacity);
        // A TileMap that collides stays Visible, so that the editor shows its outlines.
        isMap ? void(picture.color.alpha *= from.visible ? 1 : 0)
              : void(element.visible = element.visible && from.visible);
    });
    to.items.push_back(std::move(item));
}

/// Joins the layers from the first to the last that show colliders, and keeps their order by Depth. Returns
/// the index of the joined layer, or nothing if no layer shows colliders.
std::optional<std::size_t> joinShownColliders(std::vector<SourceLayer>& layers) {
    const auto first = std::ranges::find_if(layers, showsColliders);
    const auto end = std::ranges::find_if(layers | std::views::reverse, showsColliders).base();
    if (first == layers.end()) {
        return std::nullopt;
    }
    if (first + 1 == end) {
        return first - layers.begin();
    }
    SourceLayer joined{{.name = "Level"}};
    const auto plain = std::stable_partition(first, end, std::not_fn(isPlain));
    for (auto each = plain; each != end; ++each) {
        for (Item& item : each->items) {
            moveItem(std::move(item), each->layer, static_cast<double>(each - plain), joined);
        }
        for (const CustomProperty& property : each->properties) {
            setProperty(joined.properties, property.name, property.value);
        }
    }
    const auto index = static_cast<std::size_t>(plain - layers.begin());
    layers.insert(layers.erase(plain, end), std::move(joined));
    return index;
}

/// Returns the index of the layer that takes all colliders.
std::size_t chooseHost(std::vector<SourceLayer>& layers) {
    if (const std::optional<std::size_t> joined = joinShownColliders(layers)) {
        return *joined;
    }
    const auto rankOf = [](const SourceLayer& each) {
        return !each.layer.visible || !isPlain(each)       ? 0
               : std::ranges::any_of(each.items, collides) ? 2
               : each.layer.opacity == 1                   ? 1
                                                           : 0;
    };
    const auto best = std::ranges::max_element(layers, {}, rankOf);
    if (best != layers.end() && rankOf(*best) > 0) {
        return static_cast<std::size_t>(best - layers.begin());
    }
    layers.push_back({{.name = "Collision"}});
    return layers.size() - 1;
}

class LevelBuilder {
public:
    LevelBuilder(SourceLevel& level, Builder& builder) : level_(level), builder_(builder) {}

    void build() {
        SourceLayer& host = level_.layers[chooseHost(level_.layers)];
        std::set<const SourceLayer*> emptied;
        for (SourceLayer& layer : level_.layers) {
            if (&layer != &host && moveColliders(layer, host) && layer.items.empty() &&
                layer.properties.empty()) {
                emptied.insert(&layer);
            }
        }
        if (roleOf(host) != LayerRole::Solid) {
            builder_.warn(
                fmt::format("nothing is solid in {}: choose a layer to be solid", inQuotes(level_.name)));
        }
        for (const CustomProperty& property : level_.properties) {
            setProperty(host.properties, property.name, property.value);
        }
        frame();
        ProgressScope progress(0.8, level_.layers.size());
        for (SourceLayer& layer : level_.layers) {
            progress.next();
            if (!emptied.contains(&layer)) {
                addLayer(layer, &layer == &host ? level_.className : "");
            }
        }
        resolveReferences();
        builder_.finishWorld(level_.name);
    }

private:
    /// Returns whether there were any.
    static bool moveColliders(SourceLayer& from, SourceLayer& host) {
        const auto colliders = std::ranges::stable_partition(from.items, std::not_fn(collides));
        const bool hasAny = !colliders.empty();
        for (Item& item : colliders) {
            moveItem(std::move(item), from.layer, 0, host);
        }
        from.items.erase(colliders.begin(), colliders.end());
        return hasAny;
    }

    /// The first view is the whole level.
    void frame() {
        constexpr Vec2 largest{4096, 4096};
        const Rect& bounds = level_.bounds;
        WorldSettings& settings = builder_.world.settings;
        settings.background = level_.background;
        settings.gridSize = std::clamp(level_.gridSize, 1.0, 100'000.0);
        while (scaleToFit(bounds, largest) < settings.zoom && settings.zoom > 0.01) {
            settings.zoom /= 2;
        }
        settings.resolution = {std::clamp(std::ceil(bounds.width() * settings.zoom), 1.0, largest.x),
                               std::clamp(std::ceil(bounds.height() * settings.zoom), 1.0, largest.y)};
    }

    /// The level's own class goes to the StaticBody of the layer that collides.
    void addLayer(SourceLayer& layer, const std::string& groundClass) {
        const Vec2 origin = level_.parallaxOrigin;
        const Id space = builder_.addLayer(
            layer.layer,
            {.position = neat(origin + scaled(level_.bounds.centre() - origin, layer.layer.parallax)),
             .className = std::string(trimmed(writable(layer.className))),
             .properties = layer.properties});
        Element ground = builder_.world.at(staticBodyOf(builder_.world, space));
        ground.className = trimmed(writable(groundClass));
        builder_.world.put(ground);
        for (Item& item : std::exchange(layer.items, {})) {
            const Id parent = item.element.is<Body>() ? space : ground.id;
            const Id id = builder_.add(std::move(item.element), parent, item.title);
            for (Element& part : item.parts | std::views::take(id == Id::None ? 0 : item.parts.size())) {
                builder_.add(std::move(part), id, item.title);
            }
            if (item.object != 0) {
                elementsOfObjects_[item.object] = id;
            }
        }
    }

    void resolveReferences() {
        mapElements(builder_.world, [&](const Element& element) -> std::optional<Element> {
            if (std::ranges::find(element.properties, CustomType::Element, &CustomProperty::type) ==
                element.properties.end()) {
                return std::nullopt;
            }
            Element holder = element;
            remapReferences(holder, [&](Id object) {
                const Id target = elementsOfObjects_[toInt(object)];
                if (target == Id::None && object != Id::None) {
                    builder_.leaveOut("a reference to an object that is not there",
                                      holder.name.empty() ? "an unnamed object" : inQuotes(holder.name));
                }
                return target;
            });
            return holder;
        });
    }

    SourceLevel& level_;
    Builder& builder_;
    std::unordered_map<int, Id> elementsOfObjects_;
};

} // namespace

LayerRole roleOf(const SourceLayer& layer) {
    LayerRole role = LayerRole::Picture;
    for (const Item& item : layer.items) {
        role = std::min(role, roleOfElement(item.element));
    }
    return role;
}

void buildLevel(SourceLevel level, Builder& builder) {
    LevelBuilder(level, builder).build();
}

} // namespace orb::importing
