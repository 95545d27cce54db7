#include "editor/ui/dialogs/asset_choices.h"

#include "editor/core/operations/elements/layers.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"
#include "engine/model/values/file_kinds.h"
#include "engine/model/world/tree.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/tileset_files.h"

namespace orb {

namespace {

/// Returns an icon that `sprite` fills.
QIcon previewOf(const Shell& shell, const Sprite& sprite, QSize size) {
    World world = newWorld();
    const Id space = world.settings.layers.front().space;
    const Vec2 extent{static_cast<double>(size.width()), static_cast<double>(size.height())};
    world.settings.resolution = extent;
    world.settings.background = {0.2, 0.23, 0.28, 1};
    world.put({.id = static_cast<Id>(idRangeOf(Kind::Sprite).first),
               .parent = staticBodyOf(world, space),
               .position = world.at(space).position,
               .size = extent - Vec2{8, 8},
               .data = sprite});
    return QPixmap::fromImage(shell.canvas.snapshot(world, shell.workspace.current().assets()));
}

} // namespace

std::vector<Thumbnail> imageChoices(const Shell& shell) {
    const Assets& assets = shell.workspace.current().assets();
    std::vector<Thumbnail> thumbnails;
    for (const fs::path& folder : {assets.root, assets.builtIn / "images"}) {
        for (const fs::path& file : folder.empty() ? std::vector<fs::path>() : browsableContentsOf(folder)) {
            if (isImageName(file)) {
                const std::string path = assets.pathTo(file);
                thumbnails.push_back({toQString(file.filename().string()),
                                      toQString(path + (folder == assets.root ? "" : " (built in)")),
                                      file,
                                      {},
                                      path});
            }
        }
    }
    return thumbnails;
}

std::vector<Thumbnail> shaderChoices(const Shell& shell, const Sprite& sample) {
    Sprite sprite{.color = sample.color,
                  .texture = sample.texture,
                  .textureRegion = sample.textureRegion,
                  .frames = sample.frames,
                  .smooth = sample.smooth};
    std::vector<Thumbnail> thumbnails{{.label = "None", .icon = previewOf(shell, sprite, picturePreview)}};
    for (const ShaderEntry& shader : loadRegistry(shell.workspace.current().assets()).shaders) {
        sprite.shader = shader.name;
        thumbnails.push_back({toQString(shader.name),
                              toQString(shader.help),
                              {},
                              previewOf(shell, sprite, picturePreview),
                              shader.name});
    }
    return thumbnails;
}

std::vector<Thumbnail> fontChoices(const Shell& shell) {
    std::vector<Thumbnail> thumbnails;
    for (const FontEntry& font : loadRegistry(shell.workspace.current().assets()).fonts) {
        const Sprite sprite{.texture = "images/Invisible.png",
                            .textAlign = TextAlign::Left,
                            .text = "Score 120",
                            .font = font.name};
        const std::string tip =
            fmt::format("{}, {} pt", font.file.empty() ? font.family : font.file, font.size);
        thumbnails.push_back(
            {toQString(font.name), toQString(tip), {}, previewOf(shell, sprite, fontPreview), font.name});
    }
    return thumbnails;
}

std::vector<Thumbnail> tilesetChoices(const Shell& shell) {
    const OpenWorld& world = shell.workspace.current();
    const Assets& assets = world.assets();
    std::set<std::string> paths = tilesetPathsOf(world.document.world());
    paths.insert(world.document.tileBrush().tileset);
    for (const fs::path& folder : {assets.root, assets.builtIn / tilesetFolder}) {
        for (const fs::path& file : folder.empty() ? std::vector<fs::path>() : browsableContentsOf(folder)) {
            if (file.string().ends_with(tilesetSuffix)) {
                paths.insert(assets.pathTo(file));
            }
        }
    }
    std::vector<Thumbnail> thumbnails;
    for (const std::string& path : paths) {
        const std::string& image = tilesetAt(world.document.world().settings, path).tileset.image;
        const std::optional<Asset> sheet = assets.find(image);
        thumbnails.push_back({toQString(fs::path(path).stem().stem().string() +
                                        (assets.find(path).value_or(Asset{}).isBuiltIn ? " (built in)" : "")),
                              toQString(path), sheet ? sheet->file : fs::path(),
                              sheet ? QIcon() : icon("tiles"), path});
    }
    return thumbnails;
}

std::vector<Thumbnail> fileChoices(const Shell& shell, ValueKind kind) {
    constexpr std::size_t mostPictures = 60;
    const OpenWorld& world = shell.workspace.current();
    const Assets& assets = world.assets();
    const fs::path builtIn = kind == ValueKind::World
                                 ? fs::path()
                                 : assets.builtIn / (kind == ValueKind::Sound ? "sounds" : "prefabs");
    const QIcon plain = icon(kind == ValueKind::Sound   ? "sound"
                             : kind == ValueKind::World ? "thumbnail-world"
                                                        : "prefab",
                             theme().accent);
    std::vector<Thumbnail> thumbnails{{.label = "None", .icon = icon("close")}};
    for (const fs::path& folder : {assets.root, builtIn}) {
        for (const fs::path& file : folder.empty() ? std::vector<fs::path>() : browsableContentsOf(folder)) {
            if (kindOfPath(file.string()) != kind) {
                continue;
            }
            const std::string path = assets.pathTo(file);
            const QIcon picture = kind == ValueKind::Prefab && thumbnails.size() < mostPictures
                                      ? prefabPicture(shell, file, picturePreview.width())
                                      : QIcon();
            thumbnails.push_back({toQString(file.stem().stem().string()),
                                  toQString(path + (folder == assets.root ? "" : " (built in)")),
                                  {},
                                  picture.isNull() ? plain : picture,
                                  path});
        }
    }
    return thumbnails;
}

QIcon prefabPicture(const Shell& shell, const fs::path& file, int side) {
    const Assets& assets = shell.workspace.current().assets();
    const std::shared_ptr<const Prefab> prefab = prefabsIn(assets)(assets.pathTo(file));
    const Rect box = prefab->world ? shownBounds(*prefab->world) : Rect::none();
    if (box.isNone()) {
        return {};
    }
    World framed = *prefab->world;
    framed.settings.resolution = Vec2{1, 1} * side;
    framed.settings.background = toColor(theme().raised);
    framed.settings.zoom = std::clamp(0.9 * side / std::max({box.width(), box.height(), 1.0}), 1e-3, 4.0);
    framed.settings.camera = unboundedCameraAt(framed, box.centre());
    return QPixmap::fromImage(shell.canvas.snapshot(framed, assets));
}

} // namespace orb
