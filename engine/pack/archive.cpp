#include "engine/pack/archive.h"

#include "engine/base/contract.h"
#include "engine/base/progress.h"

#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace orb {

namespace {

bool addEntry(zip_t* archive, const std::string& path, const std::string& bytes, bool isProgram) {
    constexpr zip_uint16_t firstOfJanuary2000 = 20U << 9U | 1U << 5U | 1U;
    constexpr zip_uint32_t compressionLevel = 6;
    const zip_uint32_t unixMode = isProgram ? 0100755 : 0100644;
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    const zip_int64_t added =
        source != nullptr ? zip_file_add(archive, path.c_str(), source, ZIP_FL_ENC_GUESS) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const auto index = static_cast<zip_uint64_t>(added);
    return zip_file_set_dostime(archive, index, 0, firstOfJanuary2000, 0) == 0 &&
           zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, compressionLevel) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, unixMode << 16U) == 0;
}

std::string contentOf(zip_source_t* source) {
    zip_stat_t status{};
    zip_source_stat(source, &status);
    std::string bytes(status.size, '\0');
    zip_source_open(source);
    zip_source_read(source, bytes.data(), bytes.size());
    zip_source_close(source);
    return bytes;
}

} // namespace

Result<std::string> zipped(const std::map<std::string, std::string>& files, std::string_view program) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    ORB_EXPECT(archive != nullptr);
    zip_source_keep(memory.get()); // The archive gives up one reference when it closes.
    zip_register_cancel_callback_with_state(
        archive, [](zip_t* /*archive*/, void* /*state*/) { return isCancelled() ? 1 : 0; }, nullptr, nullptr);
    const bool areAdded = std::ranges::all_of(files, [&](const auto& file) {
        return addEntry(archive, file.first, file.second, file.first == program);
    });
    if (areAdded && zip_close(archive) == 0) {
        return contentOf(memory.get());
    }
    const std::string reason = zip_strerror(archive);
    zip_discard(archive);
    throwIfCancelled();
    return failure("the archive could not be made: {}", reason);
}

std::string gzipped(std::string_view bytes) {
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    ORB_EXPECT(deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL,
                            Z_DEFAULT_STRATEGY) == Z_OK);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace orb
