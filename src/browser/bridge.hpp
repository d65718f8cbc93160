// The whole boundary with the shell; shell/bridge.ts is its other side. Everything that crosses is
// a name and a list of byte strings.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty::bridge {

using Strings = std::vector<std::string>;

/// Runs one of the shell's services and returns its result at once.
Strings call(std::string_view verb, const Strings& arguments = {});

/// Starts a service that may take time. `done` runs later, never within this call. If the service
/// failed, `ok` is false and the results are the error's name and its message.
void request(std::string_view verb, const Strings& arguments,
             std::function<void(bool ok, Strings results)> done = {});

/// Has `handler` take each event of this kind that the shell sends.
void listen(std::string kind, std::function<void(Strings arguments)> handler);

/// Has `observer` run after each event or result has been handled. `kind` is empty for a result.
void afterEachMessage(std::function<void(std::string_view kind)> observer);

} // namespace twenty::bridge
