#include "editor/core/document/transaction.h"

#include "editor/core/document/body_names.h"
#include "editor/core/document/edit_command.h"
#include "editor/core/document/edit_rules.h"
#include "editor/core/document/instances.h"
#include "engine/model/shared_layer.h"
#include "engine/model/validity.h"

#include <stdexcept>
#include <utility>

namespace orb {

namespace {

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool isSame(const ElementPtr& a, const ElementPtr& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace

Transaction::Transaction(Document& document, std::string label)
    : document_(&document), label_(std::move(label)) {
    document.interrupt();
    document.open_ = this;
    original_ = {std::make_shared<const WorldSettings>(world().settings), document.selection_,
                 std::minstd_rand(document.seeds_())};
    crossings_ = crossingsOf(world()).size();
    kept_ = original_;
    shown_ = original_;
}

Transaction::~Transaction() {
    cancel();
}

Result<> Transaction::attempt(const Operation& operation) {
    if (!isOpen()) {
        return failure("The edit was interrupted");
    }
    restore(&Record::kept, kept_);
    Result<> result;
    try {
        operation(*this);
        result = waived_ == Waived::All ? Result<>() : settle();
    } catch (const Refusal& refusal) {
        result = tl::unexpected(std::string(refusal.what()));
    }
    if (result) {
        show();
    } else {
        restore(&Record::shown, shown_);
    }
    replaced_.clear();
    issued_.clear();
    waived_ = Waived::Nothing;
    return result;
}

void Transaction::keep() {
    for (Record& record : records_) {
        record.kept = record.shown;
    }
    kept_ = shown_;
    reserved_.reset();
}

void Transaction::commit(bool continues) {
    if (!isOpen()) {
        return;
    }
    Edit whole;
    for (Record& record : records_) {
        if (!isSame(record.original, record.shown)) {
            whole.swaps.push_back({record.id, std::move(record.original), std::move(record.shown)});
        }
    }
    if (*original_.settings != *shown_.settings) {
        whole.settingsBefore = original_.settings;
        whole.settingsAfter = shown_.settings;
    }
    Document& document = close();
    if (!whole.isEmpty()) {
        document.history_.push(new EditCommand(document, label_, std::move(whole),
                                               {original_.selection, document.selection_}, continues));
    }
}

void Transaction::cancel() {
    if (isOpen()) {
        restore(&Record::original, original_);
        show();
        close();
    }
}

Id Transaction::newId(IdRange range) {
    const int count = range.last - range.first + 1;
    // A stride that shares no factor with a range's length visits all of it, without clustering.
    constexpr int stride = 618'029;
    int offset = std::uniform_int_distribution(0, count - 1)(working_.random);
    for (int tries = 0; tries < count; ++tries, offset = (offset + stride) % count) {
        const auto id = static_cast<Id>(range.first + offset);
        if (!world().contains(id) && !isReserved(id) && issued_.insert(id).second) {
            return id;
        }
    }
    refuse(fmt::format("The range of IDs from {} to {} is full", range.first, range.last));
}

Id Transaction::add(Element element, Id parent) {
    const Id id = newId(element.kind());
    element.id = id;
    element.parent = parent;
    element.order = world().nextOrder(parent);
    put(std::move(element));
    return id;
}

void Transaction::put(Element element) {
    const Id id = element.id;
    replace(id, std::make_shared<const Element>(std::move(element)));
}

void Transaction::erase(Id id) {
    replace(id, nullptr);
}

void Transaction::select(Selection selection) {
    const bool isShown = selection == *shown_.selection;
    working_.selection = isShown ? shown_.selection : std::make_shared<const Selection>(std::move(selection));
}

void Transaction::refuse(const std::string& reason) {
    throw Refusal(reason);
}

void Transaction::replace(Id id, ElementPtr element) {
    ElementPtr present = world().share(id);
    if (recorded_.insert(id).second) {
        records_.push_back({id, present, present, present});
    } else {
        replaced_.push_back(std::move(present));
    }
    store(document_->world_, id, std::move(element));
}

void Transaction::restore(ElementPtr Record::* state, const Rest& rest) {
    for (const Record& record : records_) {
        store(document_->world_, record.id, record.*state);
    }
    settings() = *rest.settings;
    working_ = rest;
}

bool Transaction::isReserved(Id id) {
    if (!reserved_) {
        reserved_.emplace();
        for (const Layer& layer : kept_.settings->layers) {
            for (const auto& [own, instance] : layer.instances) {
                reserved_->insert(own);
                std::ranges::transform(instance->members, std::inserter(*reserved_, reserved_->end()),
                                       &Member::id);
            }
        }
    }
    return reserved_->contains(id);
}

Result<> Transaction::settle() {
    if (hasInstances(world().settings) || hasInstances(*kept_.settings)) {
        followMembers(*this, changes());
    }
    return followRenames(document_->world_, changesOfNames()).and_then([&] { return check(); });
}

std::vector<Swap> Transaction::changes() const {
    std::vector<Swap> swaps;
    for (const Record& record : records_) {
        if (ElementPtr now = world().share(record.id); now != record.kept) {
            swaps.push_back({record.id, record.kept, std::move(now)});
        }
    }
    return swaps;
}

std::vector<Swap> Transaction::changesOfNames() const {
    std::vector<Swap> swaps;
    if (world().settings.physics.constraints.empty() && world().settings.physics.fractures.empty()) {
        return swaps;
    }
    for (const Record& record : records_) {
        ElementPtr now = world().share(record.id);
        const Element* either = now ? now.get() : record.kept.get();
        if (either != nullptr && isBodyKind(either->kind()) &&
            !(now && record.kept && now->name == record.kept->name)) {
            swaps.push_back({record.id, record.kept, std::move(now)});
        }
    }
    return swaps;
}

Result<> Transaction::check() const {
    for (const Record& record : records_) {
        const Element* element = world().find(record.id);
        if (element == nullptr || element == record.kept.get()) {
            continue;
        }
        const Element* before = waived_ == Waived::Nothing ? record.kept.get() : nullptr;
        if (Result<> allowed = checkEdit(world(), before, *element, constrainsPolygons()); !allowed) {
            return allowed;
        }
    }
    return validate(world().settings)
        .and_then([&] { return checkCameraTarget(world(), kept_.settings->cameraTarget); })
        .and_then([&] { return checkPrefabSettings(*kept_.settings, world().settings); })
        .and_then([&] { return checkSharedLayers(world(), crossings_); });
}

void Transaction::show() {
    Edit news;
    for (Record& record : records_) {
        if (ElementPtr present = world().share(record.id); present != record.shown) {
            news.swaps.push_back({record.id, std::exchange(record.shown, present), present});
        }
    }
    working_.settings = shown_.settings;
    if (world().settings != *shown_.settings) {
        working_.settings = std::make_shared<const WorldSettings>(world().settings);
        news.settingsBefore = shown_.settings;
        news.settingsAfter = working_.settings;
    }
    shown_ = working_;
    document_->publish(news, shown_.selection);
}

Document& Transaction::close() {
    document_->open_ = nullptr;
    return *std::exchange(document_, nullptr);
}

Result<> edit(Document& document, std::string label, const Transaction::Operation& operation,
              bool continues) {
    document.expectWork(label, document.selection().ids.size());
    Transaction transaction(document, std::move(label));
    Result<> result = transaction.attempt(operation);
    transaction.commit(continues);
    if (!result) {
        emit document.notice(result.error());
    }
    return result;
}

Result<> editMany(Document& document, const std::string& label, std::size_t elements,
                  const Transaction::Operation& operation, bool continues) {
    if (elements < Document::many) {
        return edit(document, label, operation, continues);
    }
    document.interrupt();
    document.expectWork(label, elements);
    Result<> result =
        document.editDraft(label, [&](Document& draft) { return edit(draft, label, operation); }, continues);
    if (!result) {
        emit document.notice(result.error());
    }
    return result;
}

Result<World> edited(World world, const Transaction::Operation& operation) {
    Document scratch(std::move(world));
    return edit(scratch, {}, operation).map([&] { return scratch.world(); });
}

} // namespace orb
