#include "ui/widgets/mirror.hpp"

#include <cmath>

namespace twenty {
namespace {

void appendString(std::string& json, std::string_view text) {
    json += '"';
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            json += {'\\', byte};
        } else if (static_cast<unsigned char>(byte) < ' ') {
            json += {'\\', 'u', '0', '0', "01"[byte >> 4], "0123456789abcdef"[byte & 15]};
        } else {
            json += byte;
        }
    }
    json += '"';
}

} // namespace

void Mirror::clear() {
    elements_ = {{}};
    open_ = {{0}};
    ids_.clear();
    last_ = 0;
}

std::string Mirror::add(std::string_view id, std::string_view role, std::string_view name,
                        Rect rect) {
    Container& container = open_.back();
    const std::string parent = elements_[container.element].id;
    const Point origin = elements_[container.element].origin;
    std::string unique(id);
    if (id.empty())
        unique = parent + '#' + std::to_string(++container.unnamed);
    while (!ids_.insert(unique).second)
        unique += '+';

    last_ = elements_.size();
    elements_.push_back({unique, {rect.x, rect.y}, {}});
    set("id", unique);
    set("parent", parent);
    set("role", role);
    set("name", name);
    setNumber("x", rect.x - origin.x);
    setNumber("y", rect.y - origin.y + container.scrolled);
    setNumber("w", rect.w);
    setNumber("h", rect.h);
    return unique;
}

void Mirror::set(std::string_view key, std::string_view value) {
    std::string& json = elements_[last_].json;
    json += json.empty() ? '{' : ',';
    appendString(json, key);
    json += ':';
    appendString(json, value);
}

void Mirror::setNumber(std::string_view key, double value) {
    // Hundredths, written as an exponent, need no code for printing floats.
    set(key, std::to_string(std::llround(value * 100)) + "e-2");
}

void Mirror::open(double scrolled) {
    open_.push_back({last_, scrolled});
}

void Mirror::openRoot() {
    open_.push_back({0});
}

void Mirror::close() {
    last_ = open_.back().element;
    open_.pop_back();
}

std::string Mirror::json(std::string_view focus) const {
    std::string json = "{\"focus\":";
    appendString(json, focus);
    json += ",\"nodes\":[";
    for (std::size_t index = 1; index < elements_.size(); ++index) {
        json += elements_[index].json;
        json += index + 1 < elements_.size() ? "}," : "}";
    }
    return json += "]}";
}

} // namespace twenty
