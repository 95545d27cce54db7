#pragma once

#include "editor/core/tools/tool.h"
#include "engine/runtime/runtime.h"

namespace orb {

/// A run inside the editor: it keeps pace with the clock, and lets the mouse hold a Body.
class Playtest {
public:
    Playtest(const World& authored, const ScriptSetup& setup);

    const World& world() { return runtime_.world(); }

    double seconds() const { return runtime_.seconds(); }

    /// Takes the steps that are due after this much real time, and says whether there were any.
    /// A world too heavy for that plays slowly, so that the window stays alive.
    bool advance(double seconds);

    void step();

    /// Whether more than its Bodies may differ from the document.
    bool isScripted() const { return isScripted_; }

    /// Whether the mouse belongs to the game, so that grabbing takes Ctrl.
    bool readsMouse() const { return runtime_.readsMouse(); }

    /// The file of another world that a script has gone on to; else blank.
    std::string loadedWorld() const { return runtime_.worldFile() != firstFile_ ? runtime_.worldFile() : ""; }

    std::vector<Element> ties() { return runtime_.ties(); }

    std::map<Id, double> strains() const { return runtime_.strains(); }

    /// Null for a Layer that is not streamed.
    const ActionZone* zoneOf(Id space);

    bool hasQuit() const { return runtime_.hasQuit(); }

    /// A blank name is ignored.
    void setKey(const std::string& key, bool isDown);
    void releaseKeys();
    void moveMouse(const Pointer& pointer);

    void evaluate(const std::string& code, const IdSet& selection);

    void rebind(Id element, const Event& event) { runtime_.send(Rebind{element, event}); }

    /// Has the run take in the Lua files that have changed.
    void reloadScripts();

    /// Runs OnUnload.
    void end() { runtime_.end(); }

    std::vector<Message> takeMessages();

    /// The front Body under the pointer, or null.
    const Element* bodyAt(const Pointer& pointer);

    /// Returns the Body that it takes hold of, if any.
    Id grab(const Pointer& pointer);
    void dragTo(const Pointer& pointer);
    void release();

    bool isHolding() const { return heldSpace_ != Id::None; }

    bool isPaused = false;
    bool isViewFree = false; ///< Once the user has panned, the view no longer follows the CameraTarget.

private:
    /// An error pauses the run.
    void gatherMessages();

    Runtime runtime_;
    std::string firstFile_;
    Assets assets_;
    bool isScripted_;
    std::vector<Message> messages_;
    std::set<std::string> keysDown_;
    std::map<fs::path, FileStamp> scripts_;
    double owedSeconds_ = 0;
    Id heldSpace_ = Id::None;
};

} // namespace orb
