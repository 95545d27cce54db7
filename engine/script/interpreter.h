#pragma once

#include "engine/project/assets.h"
#include "engine/script/message.h"
#include "engine/script/read_files.h"
#include "engine/stage/controls.h"
#include "engine/stage/effects.h"
#include "engine/stage/sounds.h"
#include "engine/stage/stage.h"

namespace orb {

namespace script {
class Machine;
}

using PlayerInput = std::variant<KeyChange, MouseMove>;

/// What scripts have asked of the run, for it to do between steps.
struct ScriptRequests {
    std::vector<PlayerInput> inputs;
    std::optional<Level> nextWorld;
    std::string nextWorldFile;
    bool restarts = false;
    bool quits = false;
};

struct ScriptSetup {
    Assets assets;
    std::string worldFile; ///< The world's file, as messages name it.
    std::chrono::milliseconds timePerStep{2000};
    bool isEditing = false; ///< If set, no time passes and no handler runs.
    std::function<Result<std::string>(const fs::path&)> readScript = readFile;
    /// The worlds and the prefabs that have been read. Runs that share it see each file as it first was.
    std::shared_ptr<ReadFiles> files;
};

/// The Lua of one run: its globals, its handlers and its coroutines. No script can make it throw.
class Interpreter {
public:
    explicit Interpreter(ScriptSetup setup);
    ~Interpreter();

    /// Binds the world's Events, and runs OnLoad. The stage must last until `leave`.
    /// With `restarts`, the counters go back to what they were when the last world began.
    void enter(Stage& stage, const std::string& worldFile, bool restarts = false);

    /// Runs OnUnload, and drops every coroutine but those of a test script.
    void leave();

    // The phases of a step, from here to `afterPhysics`, are called in the order declared.
    void startStep();
    /// Brings Areas in and puts them away, with OnLoad and OnUnload.
    void stream();
    void take(const PlayerInput& input);
    void resume();
    void update(double stepSeconds);
    /// Brings in what Bodies may touch after all that scripts have done to them.
    void loadWhatBodiesTouch();
    void afterPhysics(const StepEvents& events, double now);

    /// The Shapes whose touches a handler, a Behaviour or a Wire waits for.
    const std::set<Id>& watchedShapes() const;

    /// Starts a coroutine that outlasts worlds.
    void startTest(const std::string& file, const std::string& source);

    /// Reports an error if the test script is still waiting.
    void endTest();

    /// Runs a line of the Console, and prints what an expression gives. `selection` is a global meanwhile.
    void evaluate(const std::string& code, const std::vector<Id>& selection);

    /// Reloads a Lua file for its handlers and for later `require`s.
    void reload(const fs::path& file);
    void replaceHandler(Id element, const Event& event);

    /// Call after values of these Elements have been changed by hand.
    void noteTuned(const std::vector<Tweak>& tweaks);

    Sounds& sounds();
    const Effects& effects() const;
    /// The Wires that have acted since the last call.
    std::vector<WireId> takeActedWires();

    /// Whether a script has shown any interest in the mouse.
    bool readsMouse() const;
    /// The keys that the game has asked about so far. An action counts as the first of its keys.
    const std::set<std::string, std::less<>>& askedKeys() const;

    std::vector<Message> takeMessages();
    ScriptRequests takeRequests();

private:
    std::unique_ptr<script::Machine> machine_;
};

} // namespace orb
