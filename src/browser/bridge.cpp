#include "browser/bridge.hpp"

#include <map>
#include <utility>

#include <emscripten.h>

// clang-format off
EM_JS(void, shellServe, (int ticket, const void* spans, int count), {
    Module["serve"](ticket, spans, count);
})
// clang-format on

namespace twenty::bridge {
namespace {

struct Span {
    const char* start;
    std::size_t length;
};

struct Switchboard {
    Strings incoming;
    int lastTicket = 0;
    std::map<int, std::function<void(bool, Strings)>> waiting;
    std::map<std::string, std::function<void(Strings)>, std::less<>> listeners;
    std::function<void(std::string_view)> observer = [](std::string_view) {};
};

Switchboard& switchboard() {
    static Switchboard instance;
    return instance;
}

// Ticket 0 asks for the result at once.
void serve(int ticket, std::string_view verb, const Strings& arguments) {
    std::vector<Span> spans{{std::data(verb), std::size(verb)}};
    for (const std::string& argument : arguments)
        spans.push_back({argument.data(), argument.size()});
    shellServe(ticket, spans.data(), static_cast<int>(spans.size()));
}

Strings takeIncoming() {
    return std::exchange(switchboard().incoming, {});
}

} // namespace

Strings call(std::string_view verb, const Strings& arguments) {
    serve(0, verb, arguments);
    return takeIncoming();
}

void request(std::string_view verb, const Strings& arguments,
             std::function<void(bool, Strings)> done) {
    const int ticket = ++switchboard().lastTicket;
    if (done)
        switchboard().waiting[ticket] = std::move(done);
    serve(ticket, verb, arguments);
}

void listen(std::string kind, std::function<void(Strings)> handler) {
    switchboard().listeners[std::move(kind)] = std::move(handler);
}

void afterEachMessage(std::function<void(std::string_view)> observer) {
    switchboard().observer = std::move(observer);
}

extern "C" {

// The shell writes straight into the string, so a large file is copied only once.
EMSCRIPTEN_KEEPALIVE char* bridgeAddString(std::size_t length) {
    return switchboard().incoming.emplace_back(length, '\0').data();
}

EMSCRIPTEN_KEEPALIVE void bridgeFinish(int ticket, bool ok) {
    Strings results = takeIncoming();
    if (auto waiting = switchboard().waiting.extract(ticket)) {
        waiting.mapped()(ok, std::move(results));
        switchboard().observer({});
    }
}

EMSCRIPTEN_KEEPALIVE void bridgeEvent() {
    Strings arguments = takeIncoming();
    const std::string kind = std::move(arguments.front());
    arguments.erase(arguments.begin());
    const auto listener = switchboard().listeners.find(kind);
    if (listener == switchboard().listeners.end())
        return;
    listener->second(std::move(arguments));
    switchboard().observer(kind);
}

} // extern "C"

} // namespace twenty::bridge
