#include "engine/project/files.h"

#include "engine/model/limits.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <utility>

namespace orb {
namespace {

class Descriptor {
public:
    Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}

    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    ~Descriptor() {
        if (isOpen()) {
            ::close(number_);
        }
    }

    bool isOpen() const { return number_ >= 0; }

    int number() const { return number_; }

    bool write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t count = ::write(number_, bytes.data(), bytes.size());
            if (count < 0 && errno != EINTR) {
                return false;
            }
            bytes.remove_prefix(std::max<ssize_t>(count, 0));
        }
        return true;
    }

private:
    int number_;
};

tl::unexpected<std::string> systemFailure(std::string_view doing) {
    return failure("cannot {} the file: {}", doing, std::generic_category().message(errno));
}

bool fill(const Descriptor& file, std::string_view bytes, std::optional<mode_t> permissions) {
    if (file.isOpen() && permissions) {
        ::fchmod(file.number(), *permissions);
    }
    return file.isOpen() && file.write(bytes) && ::fsync(file.number()) == 0;
}

/// The file is named only once it is complete, so a crash leaves no part of it. Not every file system can.
bool fillThenName(const fs::path& name, std::string_view bytes, std::optional<mode_t> permissions) {
    const Descriptor file(name.parent_path(), O_WRONLY | O_TMPFILE);
    const std::string handle = fmt::format("/proc/self/fd/{}", file.number());
    return fill(file, bytes, permissions) &&
           ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0 &&
           ::fsync(file.number()) == 0; // For its count of names.
}

Result<> replace(const fs::path& target, std::string_view bytes, std::optional<mode_t> permissions) {
    const fs::path scratch = scratchNameFor(target);
    const bool isWritten = fillThenName(scratch, bytes, permissions) ||
                           fill(Descriptor(scratch, O_WRONLY | O_CREAT | O_EXCL), bytes, permissions);
    if (!isWritten || ::rename(scratch.c_str(), target.c_str()) != 0) {
        auto failed = systemFailure("write");
        ::unlink(scratch.c_str());
        return failed;
    }
    // The new name lasts through a power cut only once its folder is on the disk too.
    ::fsync(Descriptor(target.parent_path(), O_RDONLY | O_DIRECTORY).number());
    return {};
}

} // namespace

Result<std::string> readFile(const fs::path& file) {
    const Descriptor descriptor(file, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!descriptor.isOpen() || ::fstat(descriptor.number(), &status) != 0) {
        return systemFailure("read");
    }
    if (!S_ISREG(status.st_mode)) {
        return failure("cannot read it: it is {}", S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
    }
    if (std::cmp_greater(status.st_size, limits::fileBytes)) {
        return failure("the file is larger than the limit of {} MB", limits::fileBytes >> 20U);
    }
    std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(descriptor.number(), bytes.data() + done, bytes.size() - done);
        if (count < 0 && errno != EINTR) {
            return systemFailure("read");
        }
        if (count == 0) {
            bytes.resize(done);
        }
        done += std::max<ssize_t>(count, 0);
    }
    return bytes;
}

Result<> writeFile(const fs::path& file, std::string_view bytes) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) {
        return replace(resolved(file), bytes, std::nullopt);
    }
    if (S_ISREG(status.st_mode)) {
        return ::access(file.c_str(), W_OK) == 0 ? replace(resolved(file), bytes, status.st_mode & ALLPERMS)
                                                 : systemFailure("write");
    }
    // A device or a pipe, such as /dev/stdout, must stay what it is.
    const Descriptor device(file, O_WRONLY);
    return device.isOpen() && device.write(bytes) ? Result<>() : systemFailure("write");
}

Result<> writeScratchFile(const fs::path& file, std::string_view bytes) {
    const Descriptor descriptor(file, O_WRONLY | O_CREAT | O_TRUNC);
    return descriptor.isOpen() && descriptor.write(bytes) ? Result<>() : systemFailure("write");
}

Result<> flushToDisk(const fs::path& folder) {
    return ::syncfs(Descriptor(folder, O_RDONLY | O_DIRECTORY).number()) == 0 ? Result<>()
                                                                              : systemFailure("write");
}

Result<> makeFolders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error ? failure("cannot make the folder: {}", error.message()) : Result<>();
}

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path canonical = fs::weakly_canonical(absolute, error);
    const fs::path result = error ? absolute.lexically_normal() : canonical;
    return result.has_filename() ? result : result.parent_path();
}

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isFolder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

std::optional<fs::path> pathWithin(const fs::path& folder, const fs::path& path) {
    fs::path relative = path.lexically_normal().lexically_relative(folder);
    if (folder.empty() || relative.empty() || *relative.begin() == "..") {
        return std::nullopt;
    }
    return relative;
}

fs::path scratchNameFor(const fs::path& target) {
    return target.parent_path() / fmt::format(".orbsmith-{:08x}.tmp", std::random_device()());
}

Result<> copyNewFile(const fs::path& source, const fs::path& target) {
    if (std::error_code ignored; fs::exists(target, ignored)) {
        return failure("{} already exists", target.filename().string());
    }
    return readFile(source).and_then([&](const std::string& bytes) { return writeFile(target, bytes); });
}

FileStamp FileStamp::of(const fs::path& file) {
    std::error_code ignored;
    return {file, fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
}

fs::path builtInFolder() {
    return resolved("/proc/self/exe").parent_path().parent_path() / "share" / "orbsmith";
}

} // namespace orb
