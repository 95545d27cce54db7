#pragma once

#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/elements/layers.h"
#include "editor/core/tools/tool_box.h"
#include "editor/core/tools/tool_table.h"
#include "editor/core/workspace/workspace.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/platform/process.h"
#include "engine/xml/world_writer.h"
#include "tests/support/worlds.h"

namespace orb::test {

struct Keys {
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
};

/// A document and its tools with no window, at a zoom of 100%.
struct Desk {
    explicit Desk(World start = newWorld(), unsigned seed = 1)
        : document(jobs, withBuiltIns(std::move(start)), seed), tools(document, options) {
        document.assets.builtIn = builtInFolder();
        QObject::connect(&document, &Document::notice,
                         [this](const std::string& message) { notice = message; });
    }

    static World withBuiltIns(World world) {
        world.settings.tilesets = builtInTilesets();
        world.settings.behaviours = builtInBehaviours();
        return world;
    }

    Pointer at(Vec2 point, Keys keys = {}) const {
        return {point, 1, keys.shift, keys.ctrl, keys.alt, true, plane, camera};
    }

    void click(Vec2 point, Keys keys = {}) {
        tools.press(at(point, keys));
        tools.release(at(point, keys));
    }

    void doubleClick(Vec2 point) {
        click(point);
        tools.doubleClick(at(point));
        tools.release(at(point));
    }

    /// Leaves the button down.
    void hold(Vec2 from, Vec2 to, Keys keys = {}) {
        tools.press(at(from, keys));
        for (const double part : {0.3, 0.6, 1.0}) {
            tools.move(at(lerp(from, to, part), keys));
        }
    }

    void drag(Vec2 from, Vec2 to, Keys keys = {}) {
        hold(from, to, keys);
        tools.release(at(to, keys));
    }

    /// Returns what is then selected, and goes back to the Select tool.
    Id draw(std::string_view tool, Vec2 from, Vec2 to, Keys keys = {}) {
        options.tool = tool;
        drag(from, to, keys);
        options.tool = "Select";
        return document.selection().single();
    }

    Id drawDynamic(std::string_view tool, Vec2 from, Vec2 to) {
        options.style.isDynamic = true;
        const Id body = draw(tool, from, to);
        options.style.isDynamic = false;
        return body;
    }

    void select(std::initializer_list<std::string> names) {
        Ids ids;
        for (const std::string& name : names) {
            ids.push_back(named(world(), name).id);
        }
        document.select(ids);
    }

    /// Runs an operation on the selection.
    void onSelection(const std::function<void(Transaction&, const Ids&)>& operation) {
        editRoots(document, "", operation);
    }

    const World& world() const { return document.world(); }

    const Element& operator[](Id id) const { return world().at(id); }

    const Element& operator[](const std::string& name) const { return named(world(), name); }

    const Element& selected() const { return world().at(document.selection().single()); }

    const Element& firstChild(Id parent) const { return *world().children(parent).front(); }

    Rect bounds(Id id) const { return treeBounds(world(), world().at(id)); }

    std::size_t count(Kind kind) const { return allOf(world(), kind).size(); }

    std::string bytes() const { return writeWorld(world()); }

    int steps() { return document.history().count(); }

    JobQueue jobs;
    Options options;
    Document document;
    ToolBox tools;
    std::string notice;
    Id plane = Id::None; ///< The WorldSpace that points are given in.
    Vec2 camera;
};

inline std::string replaced(std::string text, const std::string& old, const std::string& with) {
    REQUIRE_THAT(text, Catch::Contains(old));
    return text.replace(text.find(old), old.size(), with);
}

inline Result<Summary> exportTo(Workspace& workspace, const fs::path& folder) {
    return workspace.exports.run({folder}).value();
}

} // namespace orb::test
