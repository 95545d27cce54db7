#include "engine/import/tiled/properties.h"

#include "engine/model/values/text.h"

namespace orb::importing {
namespace {

constexpr int mostProperties = 1000;

std::optional<fs::path> tiledProjectNear(fs::path folder) {
    constexpr int mostLevelsUp = 4;
    for (int level = 0; level <= mostLevelsUp; ++level, folder = folder.parent_path()) {
        std::set<fs::path> projects;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
             entry.increment(error)) {
            if (entry->path().extension() == ".tiled-project") {
                projects.insert(entry->path());
            }
        }
        if (!projects.empty()) {
            return *projects.begin();
        }
    }
    return std::nullopt;
}

std::vector<Tag> propertyTagsOf(const Tag& holder) {
    return holder.child("properties").children("property");
}

} // namespace

PropertyReader::PropertyReader(const fs::path& folder, TiledFiles& files, Builder& builder)
    : builder_(builder) {
    const std::optional<fs::path> project = tiledProjectNear(folder);
    if (!project) {
        return;
    }
    try {
        const std::string bytes = readFile(*project).value_or("");
        for (const Tag& type :
             files.take(bytes, *project, project->filename().string(), "project").children("propertytype")) {
            classes_[type.text("name")] = type;
        }
    } catch (const Refusal& refusal) {
        builder.leaveOut("the defaults of classes", refusal.what());
    }
}

void PropertyReader::add(Properties& properties, const Tag& holder) {
    budget_ = mostProperties;
    for (const Tag& property : propertyTagsOf(holder)) {
        addOne(properties, property, property.text("name"), 0);
    }
}

void PropertyReader::addDefaults(Properties& properties, const std::string& className) {
    if (classes_.contains(className)) {
        add(properties, classes_.at(className));
    }
}

Properties PropertyReader::of(const Tag& holder) {
    Properties properties;
    addDefaults(properties, classOf(holder));
    add(properties, holder);
    return properties;
}

int PropertyReader::numberOf(int object) {
    if (object == 0) {
        return 0;
    }
    const auto [known, isNew] = numbers_.try_emplace(object, lastNumber_ + 1);
    lastNumber_ += isNew ? 1 : 0;
    return known->second;
}

void PropertyReader::addOne(Properties& properties, const Tag& property, const std::string& name, int depth) {
    constexpr int deepest = 16;
    if (depth > deepest || --budget_ < 0) {
        property.refuseFor(fmt::format("custom properties go past the limits of {} deep and {} on one thing",
                                       deepest, mostProperties));
    }
    const auto type = classes_.find(property.text("propertytype"));
    std::vector<Tag> members = type != classes_.end() ? propertyTagsOf(type->second) : std::vector<Tag>();
    std::ranges::copy(propertyTagsOf(property), std::back_inserter(members));
    std::ranges::copy(property.children("item"), std::back_inserter(members));
    for (std::size_t i = 0; i < members.size(); ++i) {
        addOne(properties, members[i], name + '.' + members[i].text("name", std::to_string(i + 1).c_str()),
               depth + 1);
    }
    if (members.empty()) {
        setProperty(properties, name, valueOf(property));
    }
}

Value PropertyReader::valueOf(const Tag& property) {
    const std::string type = property.text("type");
    std::string text = property.has("value") ? property.text("value") : std::string(property.content());
    if (type == "int" || type == "float") {
        return text.empty() ? 0 : property.number("value");
    }
    if (type == "bool") {
        return property.flag("value");
    }
    if (type == "color") {
        return property.color("value", {0, 0, 0, 0});
    }
    if (type == "object") {
        return static_cast<Id>(numberOf(text.empty() ? 0 : property.integer("value")));
    }
    if (type == "file" && !text.empty()) {
        return builder_.pathTo(property.folder(), text);
    }
    return type == "class" ? property.text("propertytype") : text;
}

} // namespace orb::importing
