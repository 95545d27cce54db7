#include "editor/core/tools/drag.h"
#include "editor/core/tools/snapping.h"
#include "editor/core/tools/tool_table.h"

namespace orb {

namespace {

/// Measures between two points. The last measurement stays visible until the next.
class MeasureTool : public Tool {
public:
    GesturePtr press(const ToolContext& context, const Pointer& pointer) override {
        Overlay unused;
        const Vec2 start = Snapper(context, pointer, unused, Snapper::Own::Attracts).point(pointer.at);
        ends_.reset();
        const auto step = [=, this](const Pointer& now, Overlay& overlay) -> Transaction::Operation {
            ends_ = {start, Snapper(context, now, overlay, Snapper::Own::Attracts).lineEnd(start, now.at)};
            show(context, overlay);
            return [](Transaction& /*edit*/) {};
        };
        return startDrag(context.document, pointer,
                         {.hint = "Shift: steps of 15° · Ctrl: no snapping", .step = step});
    }

    Overlay preview(const ToolContext& context, const Pointer& pointer) override {
        Overlay overlay{.hint = "Drag between two points to measure", .cursor = Cursor::Cross};
        if (pointer.isOnCanvas) {
            Snapper(context, pointer, overlay, Snapper::Own::Attracts).point(pointer.at);
        }
        show(context, overlay);
        return overlay;
    }

private:
    void show(const ToolContext& context, Overlay& overlay) const {
        if (!ends_) {
            return;
        }
        const auto [from, to] = *ends_;
        const Vec2 reach = to - from;
        overlay.paths.push_back({{from, {to.x, from.y}, to}, false, Overlay::Style::Draft});
        overlay.paths.push_back({{from, to}, false, Overlay::Style::Highlight});
        overlay.marks.insert(overlay.marks.end(),
                             {{from, Overlay::Glyph::Vertex}, {to, Overlay::Glyph::Vertex}});
        overlay.readout =
            fmt::format("{} px  ({} m)   {} × {}   {}°", brief(length(reach)),
                        brief(length(reach) / context.world().settings.physics.pixelsPerMetre),
                        brief(std::abs(reach.x)), brief(std::abs(reach.y)), brief(angleOf(reach)));
        overlay.readoutAt = to;
    }

    std::optional<std::pair<Vec2, Vec2>> ends_;
};

} // namespace

std::unique_ptr<Tool> makeMeasureTool() {
    return std::make_unique<MeasureTool>();
}

} // namespace orb
