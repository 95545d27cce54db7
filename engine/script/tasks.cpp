#include "engine/model/values/text.h"
#include "engine/platform/plain_locale.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/project.h"
#include "engine/script/load_text.h"
#include "engine/script/machine.h"

#include <charconv>

namespace orb::script {

namespace {

constexpr double timeTolerance = 1e-9;
constexpr int instructionsBetweenChecks = 100;

void checkClock(lua_State* thread, lua_Debug* /*where*/) {
    const bool isSpent = Machine::of(thread).budget.isSpent();
    // Once time is up every instruction fails, or a loop round pcall would go on.
    const int count = isSpent ? 1 : instructionsBetweenChecks;
    if (lua_gethookcount(thread) != count) {
        lua_sethook(thread, checkClock, LUA_MASKCOUNT, count); // Slow: walks the whole stack.
    }
    if (isSpent) {
        lua_pushliteral(thread, "out of time");
        lua_error(thread);
    }
}

int finishCall(lua_State* /*thread*/, int /*status*/, lua_KContext /*context*/) {
    return 0;
}

/// A task's first function, so that making the arguments is protected too.
int pushAndCall(lua_State* thread) {
    const auto& push = *static_cast<const Machine::Pusher*>(lua_touserdata(thread, 1));
    lua_callk(thread, push(thread) - 1, 0, 0, finishCall);
    return 0;
}

int makeThread(lua_State* lua) {
    lua_newthread(lua);
    lua_pushvalue(lua, -1);
    lua_pushinteger(lua, luaL_ref(lua, LUA_REGISTRYINDEX));
    return 2;
}

/// Takes `name:line: ` off the front of `text`, and returns the line; 0 if `text` has no such prefix.
int takePlace(std::string& text, std::string_view name) {
    if (!text.starts_with(name) || text[name.size()] != ':') {
        return 0;
    }
    int line = 0;
    const char* end = std::from_chars(text.data() + name.size() + 1, text.data() + text.size(), line).ptr;
    if (line > 0) {
        text = trimmed(text.substr(std::min(text.size(), static_cast<std::size_t>(end - text.data()) + 1)));
    }
    return line;
}

} // namespace

Machine::Machine(ScriptSetup given)
    : setup(std::move(given)), budget(setup.timePerStep), lua(lua_newstate(Budget::allocate, &budget)),
      types(behavioursIn(setup.assets)), keys(actionsOf(setup.assets)) {
    *static_cast<Machine**>(lua_getextraspace(lua)) = this;
    openSandbox(lua);
    openBindings(lua);
    lua_sethook(lua, checkClock, LUA_MASKCOUNT, instructionsBetweenChecks); // New threads inherit the hook.
}

Machine::~Machine() {
    lua_close(lua);
}

void Machine::start(const Pusher& push, Id element, Purpose purpose) {
    if (budget.isSpent()) {
        return;
    }
    const Element* owner = stage->structure().find(element);
    const bool isNested = running_ != nullptr && element == Id::None;
    Task task{.element = element,
              .isTest = purpose == Purpose::Test || (isNested && running_->isTest),
              .isTestItself = purpose == Purpose::Test,
              .isFarewell = purpose == Purpose::Farewell || (isNested && running_->isFarewell)};
    if (owner != nullptr) {
        task.elementName = nameInMessages(*owner);
    } else if (running_ != nullptr) {
        std::tie(task.element, task.elementName) = std::pair(running_->element, running_->elementName);
    }
    lua_pushcfunction(lua, makeThread);
    if (lua_pcall(lua, 0, 2, 0) != LUA_OK) {
        lua_pop(lua, 1);
        report(task, "not enough memory");
        return;
    }
    task.thread = lua_tothread(lua, -2);
    task.reference = static_cast<int>(lua_tointeger(lua, -1));
    lua_pop(lua, 2);
    lua_pushcfunction(task.thread, guarded<pushAndCall>);
    lua_pushlightuserdata(task.thread, const_cast<Pusher*>(&push));
    run(std::move(task), 1);
}

void Machine::attempt(const std::function<void(lua_State*)>& work, Id element) {
    start(
        [&](lua_State* thread) {
            const int top = lua_gettop(thread);
            work(thread);
            lua_settop(thread, top);
            lua_pushcfunction(thread, [](lua_State* /*thread*/) { return 0; });
            return 1;
        },
        element);
}

void Machine::resumeDue() {
    std::vector<std::uint64_t> due;
    for (const auto& [key, task] : waiting_) {
        if (task.wakeTime <= time + timeTolerance) {
            due.push_back(key);
        }
    }
    for (const std::uint64_t key : due) {
        if (waiting_.contains(key) && !budget.isSpent()) {
            run(takeWaiting(key), 0);
        }
        fireQueued();
    }
}

Machine::Task Machine::takeWaiting(std::uint64_t key) {
    Task task = std::move(waiting_.extract(key).mapped());
    waitingByElement_.erase({task.element, key});
    return task;
}

void Machine::endTasksOf(const std::vector<Id>& released) {
    for (const Id element : released) {
        for (auto each = waitingByElement_.lower_bound({element, 0});
             each != waitingByElement_.end() && each->first == element;) {
            luaL_unref(lua, LUA_REGISTRYINDEX, takeWaiting((each++)->second).reference);
        }
    }
}

int Machine::pause(lua_State* thread, double until) {
    requireRun("orb.pause");
    if (running_ == nullptr || running_->thread != thread) {
        fail("orb.pause cannot be used in a coroutine of your own: start it with orb.run");
    }
    if (lua_isyieldable(thread) == 0) {
        fail("orb.pause cannot be used in a function that a library calls");
    }
    running_->wakeTime = until;
    return lua_yield(thread, 0);
}

std::int64_t Machine::stepsFor(double seconds) const {
    return static_cast<std::int64_t>(std::clamp(
        std::ceil(seconds * stage->structure().settings.physics.stepsPerSecond - 1e-6), 0.0, 1e15));
}

double Machine::timeAfter(double seconds) const {
    return time + static_cast<double>(std::max<std::int64_t>(stepsFor(seconds), 1)) /
                      stage->structure().settings.physics.stepsPerSecond;
}

void Machine::dropWorldTasks() {
    std::erase_if(waiting_, [&](const auto& entry) {
        if (!entry.second.isTest) {
            luaL_unref(lua, LUA_REGISTRYINDEX, entry.second.reference);
        }
        return !entry.second.isTest;
    });
    waitingByElement_.clear();
    queued_.clear();
    changes.clear();
}

void Machine::reportWaitingTest() {
    for (const Task& task : std::views::values(waiting_)) {
        if (task.isTestItself) {
            report(task, "the test script is still waiting here at the end of the run");
        }
    }
}

void Machine::load(lua_State* thread, std::string_view code, const std::string& name, Source source) {
    // Lua cuts longer names in its messages.
    constexpr std::size_t longest = LUA_IDSIZE - 2;
    const std::string chunk = name.size() > longest ? "..." + name.substr(name.size() - longest + 3) : name;
    sources_[chunk] = std::move(source);
    if (!loadText(thread, code, chunk)) {
        lua_error(thread);
    }
}

void Machine::loadFile(lua_State* thread, const std::string& path) {
    const Asset asset = orFail(findScript(setup.assets, path));
    load(thread, orFail(setup.readScript(asset.file)), path, {asset.file.string()});
}

void Machine::suppressErrorIfStreamedOut() {
    if (running_ != nullptr && !running_->isTest && stage->isAway(running_->element)) {
        running_->isExcused = true;
    }
}

void Machine::excuseIfOrphaned(Id touched) {
    if (running_ != nullptr && running_->isOrphan && running_->element == touched) {
        running_->isExcused = true;
    }
}

void Machine::requireRun(std::string_view call) const {
    if (setup.isEditing) {
        fail("{} works only while the world plays", call);
    }
}

void Machine::run(Task task, int arguments) {
    Task* outer = std::exchange(running_, &task);
    task.starter = outer != nullptr ? outer->thread : nullptr;
    task.wakeTime = timeAfter(0); // For a plain coroutine.yield.
    int results = 0;
    int status = LUA_OK;
    {
        const PlainLocale locale;
        const Budget::Running clock(budget);
        hasReportedTime_ = hasReportedTime_ && budget.isSpent();
        status = lua_resume(task.thread, task.starter, arguments, &results);
        if (status > LUA_YIELD && !task.isExcused && !(budget.isSpent() && hasReportedTime_)) {
            const bool isText = lua_type(task.thread, -1) == LUA_TSTRING;
            hasReportedTime_ = budget.isSpent();
            report(task, hasReportedTime_ ? fmt::format("stopped: scripts ran for over {} s in one step",
                                                        budget.secondsPerStep())
                         : isText         ? lua_tostring(task.thread, -1)
                                          : fmt::format("an error that is a {}, not a message",
                                                        luaL_typename(task.thread, -1)));
        }
    }
    running_ = outer;
    task.starter = nullptr;
    task.isExcused = false;
    if (status == LUA_YIELD && !setup.isEditing) {
        lua_pop(task.thread, results);
        task.isOrphan = task.element != Id::None && !stage->structure().contains(task.element) &&
                        !stage->isAway(task.element);
        if (task.element != Id::None && !task.isOrphan && !task.isFarewell && !task.isTest) {
            waitingByElement_.emplace(task.element, pauseCount_);
        }
        waiting_.emplace(pauseCount_++, std::move(task));
    } else {
        luaL_unref(lua, LUA_REGISTRYINDEX, task.reference);
    }
}

void Machine::report(const Task& task, std::string text) {
    constexpr std::size_t longestText = 4000;
    text.resize(std::min(text.size(), longestText));
    const Source* source = nullptr;
    int line = 0;
    if (const auto named = sources_.find(std::string_view(text).substr(0, text.find(':')));
        named != sources_.end()) {
        line = takePlace(text, named->first);
        source = line > 0 ? &named->second : nullptr;
    }
    takePlace(text, "sandbox");
    // A coroutine that has failed keeps its stack.
    lua_Debug frame;
    for (lua_State* thread : {task.thread, task.starter}) {
        for (int level = 0;
             source == nullptr && thread != nullptr && lua_getstack(thread, level, &frame) != 0; ++level) {
            lua_getinfo(thread, "Sl", &frame);
            if (const auto known = sources_.find(std::string_view(frame.short_src));
                known != sources_.end()) {
                source = &known->second;
                line = frame.currentline;
            }
        }
    }
    if (text == "not enough memory") {
        text = fmt::format("stopped: scripts would take more than {} MB", Budget::mostBytes >> 20U);
    }
    Message message{.text = std::move(text),
                    .isError = true,
                    .file = setup.worldFile,
                    .element = task.element,
                    .elementName = task.elementName};
    if (source != nullptr) {
        message.file = source->file;
        message.line = source->firstLine > 0 ? source->firstLine + line - 1 : 0;
        message.event = source->event;
        message.eventOwner = source->owner;
        message.lineInEvent = line;
    }
    messages.push_back(std::move(message));
}

} // namespace orb::script
