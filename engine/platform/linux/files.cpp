#include "engine/platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <utility>
#include <vector>

namespace orb {
namespace {

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(count, 0));
    }
    return true;
}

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

    bool write(std::string_view bytes) const { return writeAll(number_, bytes); }

private:
    int number_;
};

tl::unexpected<std::string> systemFailure(std::string_view doing) {
    return failure("cannot {} the file: {}", doing, std::generic_category().message(errno));
}

/// Who may read and write a file.
struct Access {
    static constexpr const char* listName = "system.posix_acl_access";

    Access(const fs::path& file, const struct stat& status)
        : owner(status.st_uid), group(status.st_gid), permissions(status.st_mode & ALLPERMS),
          list(static_cast<std::size_t>(
              std::max<ssize_t>(::getxattr(file.c_str(), listName, nullptr, 0), 0))) {
        ::getxattr(file.c_str(), listName, list.data(), list.size());
    }

    /// Only root can give a file away, and anyone else only to a group of their own.
    void giveTo(int file) const {
        if (::fchown(file, owner, group) != 0) {
            std::ignore = ::fchown(file, static_cast<uid_t>(-1), group);
        }
        list.empty() ? ::fremovexattr(file, listName)
                     : ::fsetxattr(file, listName, list.data(), list.size(), 0);
        ::fchmod(file, permissions);
    }

    /// Whether its group would lose rights if that file took its place.
    bool isLostIn(const fs::path& file) const {
        struct stat status{};
        return ::stat(file.c_str(), &status) == 0 && status.st_gid != group &&
               (permissions >> 3U & ~permissions & S_IRWXO) != 0;
    }

    uid_t owner;
    gid_t group;
    mode_t permissions;
    std::vector<char> list; ///< Its access control list, if it has one.
};

bool fill(const Descriptor& file, std::string_view bytes, const std::optional<Access>& access) {
    if (file.isOpen() && access) {
        access->giveTo(file.number());
    }
    return file.isOpen() && file.write(bytes) && ::fsync(file.number()) == 0;
}

/// The file is named only once it is complete, so a crash leaves no part of it. Not every file system can.
bool fillThenName(const fs::path& name, std::string_view bytes, const std::optional<Access>& access) {
    const Descriptor file(name.parent_path(), O_WRONLY | O_TMPFILE);
    const std::string handle = fmt::format("/proc/self/fd/{}", file.number());
    return fill(file, bytes, access) &&
           ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0 &&
           ::fsync(file.number()) == 0; // For its count of names.
}

/// `scratch` holds the same bytes, and stays if this fails half way.
Result<> overwriteInPlace(const fs::path& target, std::string_view bytes, const fs::path& scratch) {
    if (!fill(Descriptor(target, O_WRONLY | O_TRUNC), bytes, std::nullopt)) {
        return failure("{}; a whole copy is in {}", systemFailure("write").value(), scratch.string());
    }
    ::unlink(scratch.c_str());
    return {};
}

Result<> replace(const fs::path& target, std::string_view bytes, const std::optional<Access>& access,
                 Replacing replacing) {
    const fs::path scratch = scratchNameFor(target);
    const auto abandon = [&](Result<> reason) {
        ::unlink(scratch.c_str());
        return reason;
    };
    if (!fillThenName(scratch, bytes, access) &&
        !fill(Descriptor(scratch, O_WRONLY | O_CREAT | O_EXCL), bytes, access)) {
        return abandon(systemFailure("write"));
    }
    // This comes after the slow part, to leave the least time for a change to slip in.
    if (!replacing.allows(target)) {
        return abandon(failure("something else has changed the file"));
    }
    if (access && access->isLostIn(scratch)) {
        return overwriteInPlace(target, bytes, scratch);
    }
    if (::rename(scratch.c_str(), target.c_str()) != 0) {
        return abandon(systemFailure("write"));
    }
    // The new name lasts through a power cut only once its folder is on the disk too.
    ::fsync(Descriptor(target.parent_path(), O_RDONLY | O_DIRECTORY).number());
    return {};
}

/// The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamedBy(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error); ++links) {
        if (fs::equivalent(path.parent_path(), "/proc/self/fd", error)) {
            return std::stoi(path.filename());
        }
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return std::nullopt;
}

} // namespace

fs::path workingFolder() {
    const std::unique_ptr<char, void (*)(void*)> folder(::get_current_dir_name(), std::free);
    return folder ? folder.get() : "";
}

Result<std::string> readFile(const fs::path& file) {
    const Descriptor descriptor(file, O_RDONLY | O_NONBLOCK);
    struct stat status{};
    if (!descriptor.isOpen() || ::fstat(descriptor.number(), &status) != 0) {
        return systemFailure("read");
    }
    if (!S_ISREG(status.st_mode)) {
        return failure("cannot read it: it is {}", S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
    }
    if (std::cmp_greater(status.st_size, largestFile)) {
        return failure("the file is larger than the limit of {} MB", largestFile >> 20U);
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

Result<> writeFile(const fs::path& file, std::string_view bytes, Replacing replacing) {
    // Opened again, it would lose its place in a file that the shell has opened for it.
    if (const std::optional<int> descriptor = descriptorNamedBy(file)) {
        return writeAll(*descriptor, bytes) ? Result<>() : systemFailure("write");
    }
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) {
        return replace(resolved(file), bytes, std::nullopt, replacing);
    }
    if (S_ISREG(status.st_mode)) {
        return ::access(file.c_str(), W_OK) == 0
                   ? replace(resolved(file), bytes, Access(file, status), replacing)
                   : systemFailure("write");
    }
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

} // namespace orb
