#include "engine/robot/attempt.h"

#include "engine/robot/report.h"

namespace orb::robot {
namespace {

class Player {
public:
    Player(Game& game, const Attempt& attempt, const std::stop_token& stop)
        : attempt_(attempt), stop_(stop), runtime_(game.level, game.setup),
          seen_(runtime_, game.surveys, game.aim, game.restless) {}

    Outcome run() {
        while (step_ < 0 && goesOn()) {
            takeStep();
        }
        playAll(attempt_.trail);
        lastNews_ = step_;
        const std::int64_t patience = runtime_.stepsIn(attempt_.madeUpSeconds);
        const std::int64_t end = step_ + 12 * patience;
        for (Hands hands(*attempt_.controls, attempt_.seed, attempt_.heading, attempt_.brink);
             step_ < std::min(end, lastNews_ + patience) && goesOn();) {
            playAll(hands.next(runtime_, seen_.survey()));
        }
        outcome_.trail = partOf(outcome_.trail, 0, step_);
        outcome_.success = seen_.success;
        outcome_.wasSentBack = outcome_.wasSentBack || seen_.isOver;
        outcome_.askedKeys = runtime_.askedKeys();
        outcome_.readsMouse = runtime_.readsMouse();
        return std::move(outcome_);
    }

private:
    bool goesOn() const { return !hasEnded_ && !seen_.isOver && !seen_.success && !stop_.stop_requested(); }

    void playAll(const Trail& moves) {
        for (auto move = moves.begin(); move != moves.end() && goesOn(); ++move) {
            for (const Input& input :
                 inputsFor(std::exchange(held_, move->keys), *move, attempt_.controls->keys)) {
                runtime_.send(input);
            }
            extend(outcome_.trail, {*move});
            for (int i = 0; i < move->steps && goesOn(); ++i) {
                takeStep();
            }
        }
    }

    void takeStep() {
        const bool wasFirm = !seen_.isFalling;
        runtime_.step();
        ++step_;
        seen_.observe();
        leaps_ += seen_.hasJumpedAway ? 1 : 0;
        const bool isRevisit =
            !visited_.insert(Place::of(seen_.survey(), seen_.position, 2 * Observer::placeSide)).second;
        for (const Message& message : runtime_.takeMessages()) {
            if (message.isError) {
                note(Incident::What::Error, seen_.position, describe(message));
                hasEnded_ = true;
            }
        }
        if (step_ < attempt_.knownSteps || seen_.isOver || hasEnded_) {
            return;
        }
        for (const std::size_t target : seen_.newTargets) {
            note(Incident::What::Touched, seen_.position).target = target;
        }
        if (seen_.hasJumpedAway && isRevisit) {
            outcome_.wasSentBack = true;
            hasEnded_ = attempt_.endsIfSentBack;
        }
        checkBounds();
        if (const Place square = Place::of(seen_.survey(), seen_.position, Reach::side);
            seen_.hasPlayer() && (outcome_.squares.empty() || outcome_.squares.back().first != square)) {
            outcome_.squares.emplace_back(square, std::max(step_, 0));
        }
        if (!hasEnded_) {
            noteArrival(wasFirm);
        }
    }

    Incident& note(Incident::What what, Vec2 position, std::string text = {}) {
        return outcome_.incidents.emplace_back(
            Incident{what, &seen_.survey(), position, std::max(step_, 0), 0, std::move(text)});
    }

    void checkBounds() {
        constexpr double margin = 150; // px
        const Survey& survey = seen_.survey();
        if (!seen_.hasPlayer() || seen_.hasJumpedAway) {
            return;
        }
        if (const Id wall =
                seen_.before == seen_.position ? Id::None : survey.wallBetween(seen_.before, seen_.position);
            wall != Id::None) {
            const Element* now = runtime_.stage().structure().find(wall);
            if (now != nullptr && *now == survey.world.at(wall) && !std::exchange(hasCrossedWall_, true)) {
                note(Incident::What::ThroughWall, seen_.position);
            }
        }
        // What is above or beside the level may still come down on it, so only the side that gravity pulls to
        // is near.
        Rect room = survey.bounds.grown(survey.gravity == Vec2{} ? 4 * margin : 20 * margin);
        room.bottom = survey.gravity.y > 0 ? survey.bounds.bottom + margin : room.bottom;
        if (!room.contains(seen_.position) && !attempt_.outlastsFall) {
            note(Incident::What::LeftWorld,
                 {std::clamp(seen_.position.x, survey.bounds.left - margin, survey.bounds.right + margin),
                  std::clamp(seen_.position.y, survey.bounds.top - margin, survey.bounds.bottom)});
            hasEnded_ = true;
        }
    }

    void noteArrival(bool wasFirm) {
        constexpr int stepsBetweenLooks = 6;
        const bool isFirm = !seen_.isFalling;
        const bool ranOff = wasFirm && !isFirm && seen_.velocity.y > 0 && std::abs(seen_.velocity.x) > 20;
        const bool isDue = seen_.hasPlayer() ? step_ % stepsBetweenLooks == 0 || (isFirm && !wasFirm)
                                             : step_ % (10 * stepsBetweenLooks) == 0 && held_ == 0;
        if (!isDue && !ranOff) {
            return;
        }
        Arrival arrival{seen_.situation(), seen_.position,   step_, seen_.depth,
                        seen_.progress,    isFirm || ranOff, leaps_};
        if (ranOff) { // A game judges the ground by the step before, so the last chance to jump is that much
                      // earlier.
            arrival.situation.brink = seen_.velocity.x > 0 ? 1 : -1;
            arrival.step = std::max(step_ - 1 - static_cast<int>(attempt_.seed % 2), 0);
        }
        const Arrival* last = outcome_.arrivals.empty() ? nullptr : &outcome_.arrivals.back();
        if (last == nullptr || last->situation != arrival.situation || last->progress != arrival.progress ||
            last->isFirm != arrival.isFirm) {
            outcome_.arrivals.push_back(arrival);
            lastNews_ = arrival.isFirm && isNews(arrival) ? step_ : lastNews_;
        }
    }

    bool isNews(const Arrival& arrival) {
        constexpr int worthSaving = 40; // In steps.
        if (!attempt_.known || !met_.insert(arrival.situation).second) {
            return false;
        }
        const auto old = attempt_.known->find(arrival.situation);
        return old == attempt_.known->end() || arrival.step + worthSaving < old->second.first ||
               arrival.progress > old->second.second;
    }

    const Attempt& attempt_;
    const std::stop_token& stop_;
    Runtime runtime_;
    Observer seen_;
    Outcome outcome_;
    std::unordered_set<Place, PlaceHash> visited_;
    int step_ = -idleSteps;
    int lastNews_ = 0;
    int leaps_ = 0;
    std::unordered_set<Situation, SituationHash> met_;
    KeyBits held_ = 0;
    bool hasEnded_ = false;
    bool hasCrossedWall_ = false;
};

} // namespace

Game::Game(Level start, ScriptSetup given, Aim wanted)
    : level(std::move(start)), setup(std::move(given)), aim(wanted), surveys(std::move(wanted)) {
    struct Texts {
        std::mutex mutex;
        std::map<fs::path, Result<std::string>> known;
    };

    setup.files = std::make_shared<ReadFiles>();
    setup.readScript = [texts = std::make_shared<Texts>()](const fs::path& file) {
        const std::scoped_lock lock(texts->mutex);
        const auto found = texts->known.find(file);
        return found != texts->known.end() ? found->second
                                           : texts->known.emplace(file, readFile(file)).first->second;
    };
}

Outcome play(Game& game, const Attempt& attempt, const std::stop_token& stop) {
    return Player(game, attempt, stop).run();
}

} // namespace orb::robot
