#define CATCH_CONFIG_EXTERNAL_INTERFACES

#include "engine/platform/desktop.h"
#include "tests/support/catch.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTemporaryDir>

namespace {

/// Gives the tests an application that needs no display, and a trash that is not the developer's.
class ApplicationListener : public Catch::TestEventListenerBase {
public:
    explicit ApplicationListener(const auto& config) : Catch::TestEventListenerBase(config) {}

    void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
        qputenv("QT_QPA_PLATFORM",
                orb::isWindows ? "windows" : "offscreen"); // There, the other finds no fonts.
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("XDG_DATA_HOME", home_.filePath("data").toUtf8()); // Missing, as a new user's is.
        QLoggingCategory::setFilterRules("default.warning=false"); // It warns of all that it cannot do.
        application_ = std::make_unique<QApplication>(count_, words_.data());
    }

    void testRunEnded(const Catch::TestRunStats& /*run*/) override { application_.reset(); }

private:
    QTemporaryDir home_;
    std::string name_ = "orbsmith_tests";
    std::array<char*, 2> words_{name_.data(), nullptr};
    int count_ = 1;
    std::unique_ptr<QApplication> application_;
};

} // namespace

CATCH_REGISTER_LISTENER(ApplicationListener)
