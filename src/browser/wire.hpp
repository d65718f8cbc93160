// How values, calls and events cross between C++ and the shell; shell/wire.ts is the other side,
// and bridge.hpp lists what crosses. Values pass over a stack that the shell keeps:
//
//     bool              boolean          std::string        string; or Uint8Array, coming in
//     number, enum      number           Bytes              Uint8Array, going out
//     vector, pair      array            TWENTY_WIRE_OBJECT an object with the same fields
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace twenty::wire {

/// A string that need not be text.
struct Bytes {
    std::string_view bytes;
};

void putBoolean(bool value);
void putNumber(double value);
void putString(std::string_view value, bool isText);
double takeNumber();
std::string takeString();

/// Each replaces the top values with one that holds them. `names` is a list such as "x, y".
void joinArray(std::size_t count);
void joinObject(std::string_view names);

/// Each replaces the top value with its parts, the first on top. `splitArray` returns their count.
std::size_t splitArray();
void splitObject(std::string_view names);

/// Each takes its arguments from the stack, and leaves its result there.
void call(std::string_view name, std::size_t arguments);
void request(std::string_view name, std::size_t arguments, std::function<void(bool ok)> done);
void listen(std::string_view name, std::function<void()> handler);

/// Has `observer` run after each event or result has been handled.
void afterEachMessage(std::function<void()> observer);

/// Specialised for each struct that crosses.
template <class Value>
struct Struct;

template <class Value>
void put(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        putBoolean(value);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        putNumber(static_cast<double>(value));
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        putString(value, true);
    } else if constexpr (std::is_same_v<Value, Bytes>) {
        putString(value.bytes, false);
    } else if constexpr (requires { typename Value::first_type; }) {
        put(value.first);
        put(value.second);
        joinArray(2);
    } else if constexpr (requires { value.size(); }) {
        for (const auto& item : value)
            put(item);
        joinArray(value.size());
    } else {
        Struct<Value>::put(value);
    }
}

template <class Value>
void take(Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        value = static_cast<Value>(static_cast<int>(takeNumber()));
    } else if constexpr (std::is_arithmetic_v<Value>) {
        value = static_cast<Value>(takeNumber());
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = takeString();
    } else if constexpr (requires { value.resize(0); }) {
        value.resize(splitArray());
        for (auto& item : value)
            take(item);
    } else {
        Struct<Value>::take(value);
    }
}

void putAll(const auto&... values) {
    (put(values), ...);
}

void takeAll(auto&... values) {
    (take(values), ...);
}

/// Lets a struct cross as an object. Name all its fields, in their order.
#define TWENTY_WIRE_OBJECT(Type, ...)                                                              \
    template <>                                                                                    \
    struct wire::Struct<Type> {                                                                    \
        static void put(const auto& object) {                                                      \
            const auto& [__VA_ARGS__] = object;                                                    \
            putAll(__VA_ARGS__);                                                                   \
            joinObject(#__VA_ARGS__);                                                              \
        }                                                                                          \
        static void take(auto& object) {                                                           \
            auto& [__VA_ARGS__] = object;                                                          \
            splitObject(#__VA_ARGS__);                                                             \
            takeAll(__VA_ARGS__);                                                                  \
        }                                                                                          \
    }

template <class Signature>
struct Call;
template <class Signature>
struct Request;

/// A service of the shell that returns at once. If it throws, the game stops.
template <class Result, class... Arguments>
struct Call<Result(Arguments...)> {
    std::string_view name;

    Result operator()(const Arguments&... arguments) const {
        putAll(arguments...);
        call(name, sizeof...(arguments));
        if constexpr (!std::is_void_v<Result>) {
            Result result{};
            take(result);
            return result;
        }
    }
};

/// A service that takes time. `done` runs later, never within the call, and is given nothing if
/// the service failed.
template <class Result, class... Arguments>
struct Request<Result(Arguments...)> {
    std::string_view name;

    void operator()(const Arguments&... arguments, auto done) const {
        putAll(arguments...);
        request(name, sizeof...(arguments), [done = std::move(done)](bool ok) {
            std::optional<Result> result;
            if (ok)
                take(result.emplace());
            done(std::move(result));
        });
    }
};

/// Something that the shell reports. It has one listener at most.
template <class... Arguments>
struct Event {
    std::string_view name;

    void listen(auto handler) const {
        wire::listen(name, [handler = std::move(handler)] {
            std::tuple<Arguments...> arguments;
            std::apply([](auto&... each) { takeAll(each...); }, arguments);
            std::apply(handler, std::move(arguments));
        });
    }
};

} // namespace twenty::wire
