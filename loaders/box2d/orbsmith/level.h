#pragma once

#include "layer.h"

#include <filesystem>
#include <functional>

namespace orbsmith::flat {

/// Throws an error that names the file.
Node readJson(const std::filesystem::path& file);

/// How a Layer lands on a screen of the world's Resolution.
struct View {
    b2Vec2 origin; ///< Where the Layer's point 0 0 is.
    float zoom;
};

class Level {
public:
    /// Takes a flat JSON export in pixels, and throws for anything else.
    explicit Level(Node data);

    const Node& data() const { return data_; }

    /// From the back to the front.
    std::list<Layer>& layers() { return layers_; }

    const std::list<Layer>& layers() const { return layers_; }

    /// What has broken stays among them.
    const std::vector<Thing*>& things() const { return things_; }

    float stepSeconds() const { return stepSeconds_; }

    /// The first Thing of that Name that has not gone, or null.
    Thing* find(std::string_view name) const;
    Thing* get(int id) const;

    void step();
    /// Takes as many steps as are due after this much time, but no more than a quarter of a second's.
    void advance(float seconds);
    /// Removes a Thing and all that is on it. A Body takes its Joints along, and leaves its Pieces. In a
    /// listener, it waits for the step's end.
    void destroy(Thing& thing);

    /// A Layer that repeats has several.
    std::vector<View> viewsOf(const Layer& layer) const;

    b2Vec2 camera{0, 0}; ///< How far the view has scrolled. It follows the Camera Target.
    /// Called after a step for each Body, Joint or Constraint that broke in it, before that goes.
    std::function<void(Thing&)> onBreak = [](Thing& /*broken*/) {};
    /// Called before each step of a Layer's world. Apply forces here, so that they do not depend on the frame
    /// rate.
    std::function<void(Layer&)> onSubstep = [](Layer& /*layer*/) {};

private:
    void followTarget(float lag);

    const Node data_;
    std::list<Layer> layers_;
    std::vector<Thing*> things_;
    std::unordered_map<int, Thing*> byId_;
    float stepSeconds_ = 0;
    float secondsDue_ = 0;
    bool isStepping_ = false;
    std::vector<Thing*> doomed_; ///< What is to go once the step has ended.
};

} // namespace orbsmith::flat
