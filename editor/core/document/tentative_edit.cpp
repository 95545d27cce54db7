#include "editor/core/document/tentative_edit.h"

namespace orb {

class TentativeEdit::State : public std::enable_shared_from_this<State> {
public:
    enum class Phase { Open, Committing, Closed };

    State(Document& document, std::string label) : document_(&document), label_(std::move(label)) {}

    void beginInTurn() {
        document_->jobs().turn().then(*document_, [self = shared_from_this()] { self->begin(); });
    }

    /// It is behind while its turn has not come, too.
    bool isBehind() const { return latest != nullptr; }

    void attempt(Transaction::Operation operation) {
        if (phase == Phase::Open && document_) {
            latest = std::move(operation);
            ++attemptCount_;
            if (startPreview()) {
                document_->jobs().waitBriefly(preview_);
            }
        }
    }

    Pending<Result<>> commit(Ending ending) {
        if (phase != Phase::Open || !document_) {
            return failure("The edit was interrupted");
        }
        phase = Phase::Committing;
        document_->jobs().cancel(preview_);
        return document_->jobs().turn().then(*document_, [self = shared_from_this(), ending] {
            return self->catchUp().then(*self->document_, [=] { return self->end(ending); });
        });
    }

    void cancel() {
        if (phase == Phase::Open) {
            takeBack();
        }
    }

    Phase phase = Phase::Open;
    Transaction::Operation latest; ///< Null once the world shows it, or it has been refused.
    Result<> outcome;
    std::function<void()> onOutcome;

private:
    struct Attempt {
        Document::Update update;
        EditPtr edit;
        SelectionPtr selection;
    };

    void begin() {
        if (phase == Phase::Closed) {
            return;
        }
        document_->interrupt();
        ORB_EXPECT(!document_->isMidEdit());
        document_->interruptOpenEdit_ = [self = shared_from_this()] { self->interrupt(); };
        start_ = std::make_shared<const Snapshot>(document_->snapshot());
        startPreview();
    }

    /// A commit whose job is under way is left to end.
    void interrupt() {
        if (phase == Phase::Open || !document_->jobs().isBusy()) {
            takeBack();
        }
    }

    auto workOnLatest() const {
        return [start = start_, operation = latest, shownWorld = document_->world(),
                shown = shown_]() -> Result<Attempt> {
            Result<Change> change = [&] {
                const ProgressScope changing(0.85);
                return Transaction::run(*start, operation);
            }();
            return std::move(change).map([&](Change made) {
                const std::vector touching = shown ? std::vector{shown, made.edit} : std::vector{made.edit};
                return Attempt{{shownWorld, std::move(made.world), touching}, made.edit, made.selection};
            });
        };
    }

    bool startPreview() {
        JobQueue& jobs = document_->jobs();
        if (phase != Phase::Open || !start_ || !latest || jobs.isOpen(preview_)) {
            return false;
        }
        preview_ =
            jobs.start(JobQueue::Lane::Previews, *document_, workOnLatest(),
                       [self = shared_from_this(), count = attemptCount_](const Result<Attempt>& attempt) {
                           self->take(attempt, count);
                           if (self->phase == Phase::Open && self->onOutcome) {
                               self->onOutcome();
                           }
                           self->startPreview();
                       });
        return true;
    }

    void take(const Result<Attempt>& attempt, std::uint64_t count) {
        if (count == attemptCount_) {
            latest = nullptr;
        }
        outcome = attempt ? Result<>() : tl::unexpected(attempt.error());
        if (attempt) {
            shown_ = attempt->edit;
            document_->show(attempt->update, attempt->selection);
        }
    }

    Pending<> catchUp() {
        if (!latest) {
            return {};
        }
        return document_->jobs()
            .run(label_.empty() ? "Select" : label_, workOnLatest())
            .then(*document_, [self = shared_from_this()](std::optional<Result<Attempt>> attempt) {
                self->take(orCancelled(std::move(attempt)), self->attemptCount_);
            });
    }

    Result<> end(Ending ending) {
        if (phase == Phase::Closed) {
            return failure("The edit was interrupted");
        }
        if (!outcome && (ending.isAllOrNothing || wasCancelled(outcome))) {
            takeBack();
        } else {
            close();
            if (shown_ && !shown_->isEmpty()) {
                document_->addStep({label_, shown_, start_->selection, document_->sharedSelection()},
                                   ending.continues);
            }
        }
        if (!outcome && !wasCancelled(outcome)) {
            emit document_->notice(outcome.error());
        }
        return outcome;
    }

    /// It closes first, so that those who hear of the change find no edit open.
    void takeBack() {
        close();
        if (document_ && shown_) {
            document_->show({document_->world(), start_->world, {shown_}}, start_->selection);
        }
    }

    void close() {
        phase = Phase::Closed;
        latest = nullptr;
        if (document_ && start_) {
            document_->jobs().cancel(preview_);
            document_->interruptOpenEdit_ = nullptr;
        }
    }

    QPointer<Document> document_;
    std::string label_;
    std::shared_ptr<const Snapshot> start_; ///< Null until its turn has come.
    EditPtr shown_; ///< From the start to what the world shows. Null before any attempt.
    std::uint64_t attemptCount_ = 0;
    JobQueue::Ticket preview_ = JobQueue::Ticket::None;
};

TentativeEdit::TentativeEdit(Document& document, std::string label)
    : state_(std::make_shared<State>(document, std::move(label))) {
    state_->beginInTurn();
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a broken contract throws here.
TentativeEdit::~TentativeEdit() {
    cancel();
}

bool TentativeEdit::isOpen() const {
    return state_->phase == State::Phase::Open;
}

// What an edit sets off may destroy this object, so these three hold on to the state.

void TentativeEdit::attempt(Transaction::Operation operation) {
    std::shared_ptr(state_)->attempt(std::move(operation));
}

Pending<Result<>> TentativeEdit::commit(Ending ending) {
    return std::shared_ptr(state_)->commit(ending);
}

void TentativeEdit::cancel() {
    std::shared_ptr(state_)->cancel();
}

bool TentativeEdit::isBehind() const {
    return state_->isBehind();
}

const Result<>& TentativeEdit::outcome() const {
    return state_->outcome;
}

void TentativeEdit::onOutcome(std::function<void()> callback) {
    state_->onOutcome = std::move(callback);
}

Pending<Result<>> edit(Document& document, std::string label, Transaction::Operation operation,
                       bool continues) {
    TentativeEdit tentative(document, std::move(label));
    tentative.state_->latest = std::move(operation);
    return tentative.commit({.continues = continues, .isAllOrNothing = true});
}

} // namespace orb
