#include "engine/import/tiled/json_to_xml.h"

#include "engine/import/common/builder.h"
#include "engine/import/common/json.h"

namespace orb::importing {
namespace {

using Json = nlohmann::json;

std::string scalarText(const Json& value) {
    return value.is_string()                          ? value.get<std::string>()
           : value.is_primitive() && !value.is_null() ? value.dump()
                                                      : "";
}

std::string commaSeparated(const Json& list) {
    std::string text;
    for (const Json& item : list) {
        text.append(text.empty() ? "" : ",").append(scalarText(item));
    }
    return text;
}

class XmlMaker {
public:
    void append(pugi::xml_node parent, const std::string& tag, const Json& object) {
        const Descent descent(depth_);
        pugi::xml_node node = parent.append_child(tag.c_str());
        if (!object.is_object()) {
            return;
        }
        const bool hasClassAsType =
            tag == "object" || tag == "tile" || tag == "propertytype" || tag == "wangset";
        for (const auto& [key, value] : object.items()) {
            if (!appendPart(node, key, value, object) && value.is_primitive() &&
                (key != "type" || hasClassAsType)) {
                node.append_attribute(key.c_str()) = scalarText(value).c_str();
            }
        }
    }

private:
    /// Counts the depth of the JSON, which could otherwise overflow the stack.
    struct Descent {
        explicit Descent(int& counter) : depth(++counter) {
            if (depth > limits::nesting) {
                refuse("this JSON is nested deeper than the limit of {}", limits::nesting);
            }
        }

        Descent(const Descent&) = delete;
        Descent& operator=(const Descent&) = delete;

        ~Descent() { --depth; }

        int& depth;
    };

    /// Returns false for a key that is a plain attribute.
    bool appendPart(pugi::xml_node node, const std::string& key, const Json& value, const Json& object) {
        static const std::map<std::string, std::string> itemTags{
            {"tilesets", "tileset"},          {"objects", "object"},  {"wangsets", "wangset"},
            {"colors", "wangcolor"},          {"animation", "frame"}, {"wangtiles", "wangtile"},
            {"propertyTypes", "propertytype"}};
        if (itemTags.contains(key) && value.is_array()) {
            const pugi::xml_node list =
                key == "wangsets" || key == "animation" ? node.append_child(key.c_str()) : node;
            std::ranges::for_each(value, [&](const Json& item) { append(list, itemTags.at(key), item); });
        } else if (key == "layers" && value.is_array()) {
            for (const Json& layer : value) {
                const std::string type = scalarText(memberOf(layer, "type"));
                append(node, type == "tilelayer" || type.empty() ? "layer" : type, layer);
            }
        } else if (key == "tiles" || key == "tileproperties") {
            appendTiles(node, key, value);
        } else if (key == "properties" || key == "members") {
            appendProperties(node, value);
        } else if (key == "data" || key == "chunks") {
            appendData(node, object);
        } else if (key == "wangid" || key == "terrain") {
            node.append_attribute(key.c_str()) = commaSeparated(value).c_str();
        } else {
            return appendDetail(node, key, value, object);
        }
        return true;
    }

    bool appendDetail(pugi::xml_node node, const std::string& key, const Json& value, const Json& object) {
        if (key == "image") {
            Json image{{"source", scalarText(value)}};
            for (const auto& [from, to] :
                 {std::pair("imagewidth", "width"), std::pair("imageheight", "height"),
                  std::pair("transparentcolor", "trans")}) {
                if (object.contains(from)) {
                    image[to] = scalarText(object.at(from));
                }
            }
            append(node, key, image);
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const Json& point : value) {
                points += scalarText(memberOf(point, "x")) + ',' + scalarText(memberOf(point, "y")) + ' ';
            }
            node.append_child(key.c_str()).append_attribute("points") = points.c_str();
        } else if ((key == "ellipse" || key == "point" || key == "capsule") && value == true) {
            node.append_child(key.c_str());
        } else if (key == "terrains" && value.is_array()) {
            const pugi::xml_node list = node.append_child("terraintypes");
            std::ranges::for_each(value, [&](const Json& item) { append(list, "terrain", item); });
        } else if (value.is_object()) {
            append(node, key, value);
            if (key == "text") {
                node.last_child().text() = scalarText(memberOf(value, "text")).c_str();
            }
        } else {
            return false;
        }
        return true;
    }

    /// Old files have an object of tiles by their IDs, and their properties in another.
    void appendTiles(pugi::xml_node tileset, const std::string& key, const Json& tiles) {
        for (const auto& [id, tile] : tiles.items()) {
            key == "tiles" ? append(tileset, "tile", tile)
                           : appendProperties(tileset.append_child("tile"), tile);
            if (tiles.is_object()) {
                tileset.last_child().append_attribute("id") = id.c_str();
            }
        }
    }

    /// A list has objects with a name, a type and a value. An object has plain values by their names.
    void appendProperties(pugi::xml_node holder, const Json& properties) {
        const Descent descent(depth_);
        pugi::xml_node list = holder.append_child("properties");
        for (const auto& [key, item] : properties.items()) {
            const bool isTyped = properties.is_array() && item.is_object();
            const Json& value = isTyped ? memberOf(item, "value") : item;
            const char* plainType = value.is_boolean() ? "bool" : value.is_number() ? "float" : "string";
            pugi::xml_node property = list.append_child("property");
            const std::string name = isTyped && item.contains("name") ? scalarText(item.at("name")) : key;
            property.append_attribute("name") = name.c_str();
            property.append_attribute("type") =
                isTyped ? scalarText(memberOf(item, "type")).c_str() : plainType;
            property.append_attribute("propertytype") =
                (scalarText(memberOf(item, "propertytype")) + scalarText(memberOf(item, "propertyType")))
                    .c_str();
            value.is_structured() ? appendProperties(property, value)
                                  : void(property.append_attribute("value") = scalarText(value).c_str());
        }
    }

    static void appendData(pugi::xml_node layer, const Json& object) {
        const auto setContent = [](pugi::xml_node node, const Json& cells) {
            node.text() = (cells.is_array() ? commaSeparated(cells) : scalarText(cells)).c_str();
        };
        pugi::xml_node data = layer.append_child("data");
        data.append_attribute("encoding") = memberOf(object, "encoding") == "base64" ? "base64" : "csv";
        data.append_attribute("compression") = scalarText(memberOf(object, "compression")).c_str();
        setContent(data, memberOf(object, "data"));
        for (const Json& chunk : memberOf(object, "chunks")) {
            pugi::xml_node node = data.append_child("chunk");
            for (const char* key : {"x", "y", "width", "height"}) {
                node.append_attribute(key) = scalarText(memberOf(chunk, key)).c_str();
            }
            setContent(node, memberOf(chunk, "data"));
        }
    }

    int depth_ = 0;
};

} // namespace

void appendAsXml(pugi::xml_node parent, std::string_view tag, const nlohmann::json& object) {
    const bool saysItsType = memberOf(object, "type").is_string();
    XmlMaker().append(parent, saysItsType ? scalarText(object.at("type")) : std::string(tag), object);
}

} // namespace orb::importing
