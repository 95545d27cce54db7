#include "engine/import/common/json.h"

#include "engine/import/common/builder.h"

namespace orb::importing {

nlohmann::json parseJson(const std::string& bytes, const std::string& name) {
    const std::string place = name.empty() ? "" : writable(name) + ": ";
    try {
        return nlohmann::json::parse(bytes, nullptr, true, true);
    } catch (const nlohmann::json::exception& error) {
        if (const auto* syntax = dynamic_cast<const nlohmann::json::parse_error*>(&error);
            syntax != nullptr && syntax->byte > bytes.size()) {
            refuse("{}this JSON is broken: it ends on line {} before it is complete", place,
                   std::ranges::count(bytes, '\n') + 1);
        }
        refuse("{}this JSON is broken: {}", place, reasonOf(error));
    }
}

const nlohmann::json& memberOf(const nlohmann::json& object, const char* key) {
    static const nlohmann::json none;
    return object.is_object() && object.contains(key) ? object.at(key) : none;
}

std::string reasonOf(const nlohmann::json::exception& error) {
    const std::string_view reason = error.what();
    return writable(std::string(reason.substr(reason.find(' ') + 1, 200)));
}

} // namespace orb::importing
