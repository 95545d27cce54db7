#include "engine/import/tiled/map.h"

#include "engine/base/progress.h"
#include "engine/import/tiled/items.h"
#include "engine/model/placement/camera.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

namespace orb::importing {

namespace {

class MapReader {
public:
    MapReader(const std::string& bytes, const fs::path& folder, Builder& builder)
        : builder_(builder), map_(files_.openMap(bytes, folder)), grid_(map_),
          items_(map_, grid_, files_, builder) {}

    void read() {
        readLayers(map_, {}, 0);
        const Rect bounds = boundsOfMap();
        for (const auto& [index, tag] : images_) {
            items_.addImage(tag, layers_[index], bounds.grown(std::max(bounds.width(), bounds.height()) / 2));
        }
        const std::size_t host = gatherColliders();
        addProperties(layers_[host].properties, map_);
        frame(bounds);
        for (TiledLayer& layer : layers_) {
            build(layer, bounds.centre());
        }
        resolveReferences();
    }

private:
    /// Returns a layer with the values that it inherits from `group`.
    TiledLayer inherit(const Tag& tag, const TiledLayer& group) {
        static const std::map<std::string, Blending> modes{
            {"add", Blending::Add}, {"multiply", Blending::Multiply}, {"screen", Blending::Screen}};
        const Color tint = tag.color("tintcolor", {});
        const std::string mode = tag.text("mode", "normal");
        TiledLayer layer{
            .layer = {.name = tag.text("name"),
                      .visible = group.layer.visible && tag.flag("visible", true),
                      .locked = group.layer.locked || tag.flag("locked"),
                      .opacity = neat(group.layer.opacity * std::clamp(tag.number("opacity", 1), 0.0, 1.0)),
                      .parallax = neat(scaled(group.layer.parallax,
                                              {tag.number("parallaxx", 1), tag.number("parallaxy", 1)}))},
            .offset = group.offset + Vec2{tag.number("offsetx"), tag.number("offsety")},
            .tint = {neat(group.tint.red * tint.red), neat(group.tint.green * tint.green),
                     neat(group.tint.blue * tint.blue), neat(group.tint.alpha * tint.alpha)},
            .blending = modes.contains(mode) ? modes.at(mode) : group.blending,
            .properties = group.properties};
        if (mode != "normal" && !modes.contains(mode)) {
            builder_.leaveOut("the blend mode " + inQuotes(mode), "layer " + inQuotes(layer.layer.name));
        }
        addProperties(layer.properties, tag);
        return layer;
    }

    void readLayers(const Tag& holder, const TiledLayer& group, int depth) {
        constexpr int deepest = 64;
        for (const Tag& tag : holder.children()) {
            const std::string_view name = tag.name();
            if (depth > deepest || layers_.size() > limits::layers) {
                tag.refuseFor(fmt::format("this is past the limits of {} layers, and of groups {} deep",
                                          limits::layers, deepest));
            }
            if (name == "group") {
                readLayers(tag, inherit(tag, group), depth + 1);
            } else if (name == "layer") {
                items_.addTiles(tag, layers_.emplace_back(inherit(tag, group)));
            } else if (name == "objectgroup") {
                items_.addObjects(tag, layers_.emplace_back(inherit(tag, group)));
            } else if (name == "imagelayer") {
                images_.emplace_back(layers_.size(), tag);
                layers_.push_back(inherit(tag, group));
            } else if (name != "tileset" && name != "properties" && name != "editorsettings") {
                builder_.leaveOut("a tag that is not known", inQuotes(name));
            }
        }
    }

    /// An infinite map is as large as its pictures.
    Rect boundsOfMap() const {
        Rect bounds = Rect::none();
        for (const TiledLayer& layer : layers_) {
            for (const Item& item :
                 layer.items | std::views::take(map_.flag("infinite") ? layer.items.size() : 0)) {
                bounds.include(item.collides() ? Rect::none()
                                               : Rect::centred(item.element.position, item.element.size));
            }
        }
        return bounds.width() >= 1 && bounds.height() >= 1 ? bounds : grid_.bounds();
    }

    /// Moves all colliders to one Layer, since each Layer is its own simulation. A visible Layer with no
    /// parallax is preferred.
    std::size_t gatherColliders() {
        const auto rank = [](const TiledLayer& each) {
            const bool isPlain = each.layer.visible && each.layer.parallax == Vec2{1, 1};
            const bool hasBodies =
                std::ranges::any_of(each.items, [](const Item& item) { return item.element.is<Body>(); });
            const bool collides = each.feedsGround || std::ranges::any_of(each.items, &Item::collides);
            return !isPlain ? 0 : hasBodies ? 3 : collides ? 2 : each.layer.opacity == 1 ? 1 : 0;
        };
        std::vector<int> ranks;
        std::ranges::transform(layers_, std::back_inserter(ranks), rank);
        if (ranks.empty() || std::ranges::max(ranks) == 0) {
            layers_.push_back({.layer = {.name = "Collision"}});
            ranks.push_back(1);
        }
        const auto host = static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin());
        std::vector<Item>& gathered = layers_[host].items;
        for (TiledLayer& layer : layers_) {
            if (&layer.items == &gathered) {
                continue;
            }
            const auto colliders = std::ranges::stable_partition(layer.items, std::not_fn(&Item::collides));
            for (Item& item : colliders) {
                for (Element& part : item.parts | std::views::filter(&Element::is<Sprite>)) {
                    part.visible = part.visible && layer.layer.visible;
                }
                gathered.push_back(std::move(item));
            }
            layer.items.erase(colliders.begin(), colliders.end());
        }
        std::ranges::move(items_.takeGround(), std::back_inserter(gathered));
        return host;
    }

    /// The first view is the whole map.
    void frame(const Rect& bounds) {
        constexpr Vec2 largest{4096, 4096};
        WorldSettings& settings = builder_.world.settings;
        settings.background = map_.color("backgroundcolor", {0.5, 0.5, 0.5, 1});
        while (scaleToFit(bounds, largest) < settings.zoom && settings.zoom > 0.01) {
            settings.zoom /= 2;
        }
        settings.resolution = {std::clamp(std::ceil(bounds.width() * settings.zoom), 1.0, largest.x),
                               std::clamp(std::ceil(bounds.height() * settings.zoom), 1.0, largest.y)};
    }

    /// In Tiled the layers line up when the view is centred on the parallax origin.
    void build(TiledLayer& layer, Vec2 view) {
        const Vec2 origin{map_.number("parallaxoriginx"), map_.number("parallaxoriginy")};
        const Id space = builder_.addLayer(
            layer.layer, {.position = neat(origin + scaled(view - origin, layer.layer.parallax)),
                          .properties = layer.properties});
        const Id ground = staticBodyOf(builder_.world, space);
        ProgressScope progress(0.8, layer.items.size());
        for (Item& item : std::exchange(layer.items, {})) {
            progress.next();
            const Id parent = item.element.is<Body>() ? space : ground;
            const Id id = builder_.add(std::move(item.element), parent, item.title);
            for (Element& part : item.parts) {
                builder_.add(std::move(part), id, item.title);
            }
            if (item.object != 0) {
                elementsOfObjects_[item.object] = id;
            }
        }
    }

    void resolveReferences() {
        std::vector<Element> holders;
        for (const ElementPtr& element : builder_.world.elements()) {
            if (std::ranges::find(element->properties, CustomType::Element, &CustomProperty::type) !=
                element->properties.end()) {
                holders.push_back(*element);
            }
        }
        for (Element& holder : holders) {
            remapReferences(holder, [&](Id object) {
                const Id target = elementsOfObjects_[toInt(object)];
                if (target == Id::None && object != Id::None) {
                    builder_.leaveOut("a reference to an object that is not there",
                                      fmt::format("object {}", toInt(object)));
                }
                return target;
            });
            builder_.world.put(std::move(holder));
        }
    }

    Builder& builder_;
    TiledFiles files_;
    Tag map_;
    TileGrid grid_;
    ItemReader items_;
    std::vector<TiledLayer> layers_;
    /// Image layers, deferred until the map's size is known.
    std::vector<std::pair<std::size_t, Tag>> images_;
    std::unordered_map<int, Id> elementsOfObjects_;
};

} // namespace

void readTiledMap(const std::string& bytes, const fs::path& folder, Builder& builder) {
    MapReader(bytes, folder, builder).read();
}

} // namespace orb::importing
