#include "editor/core/commands/dropping.h"

#include "editor/core/document/tentative_edit.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/logic/attachments.h"
#include "editor/core/operations/logic/parts.h"
#include "editor/core/operations/logic/wiring.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/wire_lines.h"
#include "engine/model/world/tree.h"
#include "engine/project/adopting.h"
#include "engine/project/image_header.h"
#include "engine/project/sound_header.h"

namespace orb {
namespace {

struct SoundTaker {
    std::optional<WireLine> wire;
    Id item = Id::None;
};

SoundTaker soundTakerAt(const ToolContext& context, const Pointer& pointer) {
    Ids items = targetsAt(context, pointer, Id::None);
    // A backdrop lies behind everything, and must not keep a tune from becoming the Music.
    std::erase_if(items, [&](Id id) {
        return context.world().at(id).is<Sprite>() && !context.document.selection().ids.contains(id);
    });
    return {wireAt(context, pointer, items.empty()), items.empty() ? Id::None : items.front()};
}

template <class Done>
Done orRefuseFile(Result<Done> result, const fs::path& file) {
    if (!result) {
        Transaction::refuse(fmt::format("{}: {}", file.filename().string(), result.error()));
    }
    return std::move(*result);
}

} // namespace

void dropSound(const ToolContext& context, const fs::path& file, const Pointer& pointer) {
    const SoundTaker taker = soundTakerAt(context, pointer);
    edit(context.document, taker.wire || taker.item != Id::None ? "Add Sound" : "Set Music",
         [=](Transaction& edit) {
             if (!isSoundData(orRefuseFile(readFile(file), file))) {
                 Transaction::refuse(
                     fmt::format("{} is not a wav, an ogg or an mp3", file.filename().string()));
             }
             const std::string path = adoptFile(edit.assets(), file);
             if (taker.wire) {
                 modifyAttachment(edit, taker.wire->id.element, keyOf(Wire{taker.wire->id.key}),
                                  [&](Attachment& wire) { std::get<Wire>(wire).sound = path; });
                 edit.select(Selection{.wire = taker.wire->id});
             } else if (taker.item != Id::None) {
                 giveSound(edit, taker.item, path, pointer.shift);
                 edit.select(Ids{taker.item});
             } else {
                 edit.settings().music = path;
                 edit.select(Selection());
             }
         });
}

Overlay previewSoundDrop(const ToolContext& context, const Pointer& pointer) {
    const SoundTaker taker = soundTakerAt(context, pointer);
    Overlay overlay{.readout = "Music",
                    .hint = "Drop to make it this world's Music · Or drop it on a Wire, a Body or a Shape",
                    .space = pointer.space};
    if (taker.wire) {
        overlay.paths.push_back({taker.wire->points, false, Overlay::Style::Highlight});
        overlay.readout = taker.wire->caption;
        overlay.hint = "Drop to play it whenever this Wire acts";
    } else if (taker.item != Id::None) {
        overlay.highlight(context.world(), context.world().at(taker.item), pointer);
        overlay.readout.clear();
        overlay.hint = "Drop to make it this thing's sound · Shift: loop it here";
    }
    return overlay;
}

void dropAseprite(const ToolContext& context, const fs::path& file, const Pointer& pointer) {
    const World& world = context.world();
    Id taker = Id::None;
    for (const Id item : pointer.shift ? Ids() : targetsAt(context, pointer, Id::None)) {
        const Element* sprite = firstSpriteOf(world, world.at(item));
        if (taker == Id::None && sprite != nullptr &&
            (world.at(item).is<Body>() || !allOfType<Clip>(sprite->attachments).empty())) {
            taker = sprite->id;
        }
    }
    const Vec2 centre = pointer.in(world, context.document.activeSpace()).at;
    edit(context.document, "Add Animation", [=](Transaction& edit) {
        const AsepriteSheet sheet =
            orRefuseFile(readAseprite(orRefuseFile(readFile(file), file), file.parent_path()), file);
        orRefuseFile(readImageSize(sheet.image), sheet.image);
        const std::string texture = adoptFile(edit.assets(), sheet.image);
        const Id sprite =
            taker != Id::None
                ? taker
                : addSprite(edit,
                            Rect::centred({std::round(centre.x), std::round(centre.y)}, sheet.frameSize),
                            Id::None, texture);
        takeSheet(edit, sprite, sheet, texture);
        edit.select(Ids{itemOf(edit.world(), sprite)->id});
    });
}

} // namespace orb
