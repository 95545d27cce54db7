#include "editor/core/world/recovery_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orb {

namespace {

constexpr int version = 1;

/// Percent-encodes `bytes` for JSON, since a path need not be UTF-8.
QString encoded(const std::string& bytes) {
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ "));
}

std::string decoded(const QJsonValue& value) {
    return QByteArray::fromPercentEncoding(value.toString().toLatin1()).toStdString();
}

} // namespace

Result<> writeRecoveryFile(const fs::path& path, const UnsavedWork& work) {
    QJsonArray layers;
    QJsonObject layerHashes;
    for (const auto& [space, hash] : work.editedLayers) {
        layers << space;
        layerHashes[QString::number(space)] = QString::number(hash);
    }
    const QJsonObject heading{{"version", version},
                              {"script", work.isScript},
                              {"file", encoded(work.file.string())},
                              {"root", encoded(work.root.string())},
                              {"title", encoded(work.title)},
                              {"hash", QString::number(work.hashOnDisk)},
                              {"layers", layers},
                              {"layerHashes", layerHashes}};
    return writeFile(path,
                     QJsonDocument(heading).toJson(QJsonDocument::Compact).toStdString() + '\n' + work.text,
                     Replacing::anything());
}

Result<UnsavedWork> readRecoveryFile(const fs::path& path) {
    return readFile(path).and_then([](std::string bytes) -> Result<UnsavedWork> {
        const std::size_t end = bytes.find('\n');
        const QJsonObject heading =
            QJsonDocument::fromJson(QByteArray::fromStdString(bytes.substr(0, end))).object();
        if (end == std::string::npos || heading["version"] != version) {
            return failure("it is not a recovery file that this release can read");
        }
        UnsavedWork work{heading["script"].toBool(), decoded(heading["file"]), decoded(heading["root"]),
                         decoded(heading["title"]), heading["hash"].toString().toULongLong()};
        for (const QJsonValue space : heading["layers"].toArray()) {
            work.editedLayers[space.toInt()] =
                heading["layerHashes"][QString::number(space.toInt())].toString().toULongLong();
        }
        work.text = std::move(bytes.erase(0, end + 1));
        return work;
    });
}

} // namespace orb
