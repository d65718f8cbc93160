#include "browser/wire.hpp"

#include <map>

#include <emscripten.h>

// clang-format off
EM_JS(void, wirePutNumber, (double value, bool isBoolean), {
    Module["wire"].put(isBoolean ? value != 0 : value);
})
EM_JS(void, wirePutString, (const char* start, std::size_t length, bool isText), {
    Module["wire"].putString(HEAPU8.slice(start, start + length), isText);
})
EM_JS(double, wireTakeNumber, (), { return Module["wire"].takeNumber(); })
EM_JS(std::size_t, wireMeasureString, (), { return Module["wire"].measureString(); })
EM_JS(void, wireTakeString, (char* start), { HEAPU8.set(Module["wire"].take(), start); })
EM_JS(void, wireJoinArray, (std::size_t count), { Module["wire"].joinArray(count); })
EM_JS(void, wireJoinObject, (), { Module["wire"].joinObject(); })
EM_JS(std::size_t, wireSplitArray, (), { return Module["wire"].splitArray(); })
EM_JS(void, wireSplitObject, (), { Module["wire"].splitObject(); })
EM_JS(void, wireServe, (std::size_t count, int ticket), { Module["wire"].serve(count, ticket); })
// clang-format on

namespace twenty::wire {
namespace {

struct Handlers {
    int lastTicket = 0;
    std::map<int, std::function<void(bool)>> ofTickets;
    std::map<std::string_view, std::function<void()>> ofEvents;
    std::function<void()> observer = [] {};
};

Handlers& handlers() {
    static Handlers instance;
    return instance;
}

} // namespace

void putBoolean(bool value) {
    wirePutNumber(value ? 1 : 0, true);
}

void putNumber(double value) {
    wirePutNumber(value, false);
}

void putString(std::string_view value, bool isText) {
    wirePutString(std::data(value), value.size(), isText);
}

double takeNumber() {
    return wireTakeNumber();
}

// The shell writes straight into the string, so a large file is copied only once.
std::string takeString() {
    std::string value(wireMeasureString(), '\0');
    wireTakeString(value.data());
    return value;
}

void joinArray(std::size_t count) {
    wireJoinArray(count);
}

void joinObject(std::string_view names) {
    put(names);
    wireJoinObject();
}

std::size_t splitArray() {
    return wireSplitArray();
}

void splitObject(std::string_view names) {
    put(names);
    wireSplitObject();
}

void call(std::string_view name, std::size_t arguments) {
    put(name);
    wireServe(arguments, 0);
}

void request(std::string_view name, std::size_t arguments, std::function<void(bool)> done) {
    const int ticket = ++handlers().lastTicket;
    handlers().ofTickets[ticket] = std::move(done);
    put(name);
    wireServe(arguments, ticket);
}

void listen(std::string_view name, std::function<void()> handler) {
    handlers().ofEvents[name] = std::move(handler);
}

void afterEachMessage(std::function<void()> observer) {
    handlers().observer = std::move(observer);
}

extern "C" EMSCRIPTEN_KEEPALIVE void wireFinish(int ticket, bool ok) {
    handlers().ofTickets.extract(ticket).mapped()(ok);
    handlers().observer();
}

extern "C" EMSCRIPTEN_KEEPALIVE void wireEvent() {
    const auto listener = handlers().ofEvents.find(takeString());
    if (listener == handlers().ofEvents.end())
        return;
    listener->second();
    handlers().observer();
}

} // namespace twenty::wire
