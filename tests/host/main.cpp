// A host program that has the user's locale, as one that uses Qt or GTK does. It plays the world that it is
// given, prints what scripts say, and then a number in its own way, and where its own sine comes from.
#include <dlfcn.h>
#include <orbsmith/game.h>

#include <cstdio>
#include <locale>

int main(int /*count*/, char** words) {
    std::locale::global(std::locale(""));
    orbsmith::Game game(words[1]);
    while (!game.hasQuit() && game.seconds() < 10) {
        game.step();
    }
    for (const orbsmith::Event& event : game.takeEvents()) {
        if (event.kind == orbsmith::Event::Kind::Print || event.kind == orbsmith::Event::Kind::Error) {
            std::puts(event.text.c_str());
        }
    }
    Dl_info sine{};
    ::dladdr(::dlsym(RTLD_DEFAULT, "sin"), &sine);
    std::fprintf(stderr, "%.1f from %s\n", 1.5, sine.dli_fname);
}
