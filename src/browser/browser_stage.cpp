#include "browser/browser_stage.hpp"

#include <cstdlib>

#include "browser/bridge.hpp"

namespace twenty {
namespace {

template <class... Numbers>
bridge::Strings textAnd(std::string_view text, Numbers... numbers) {
    return {std::string(text), std::to_string(numbers)...};
}

} // namespace

WrappedText BrowserStage::wrap(std::string_view text, const TextStyle& style, float width) {
    bridge::Strings results = bridge::call(
        "wrap", textAnd(text, style.size, static_cast<int>(style.weight), width, style.maxLines));
    WrappedText wrapped{.lines = {}, .rightToLeft = results.front() == "1"};
    for (std::size_t i = 1; i + 1 < results.size(); i += 2)
        wrapped.lines.push_back(
            {std::move(results[i]), std::strtof(results[i + 1].c_str(), nullptr)});
    return wrapped;
}

std::string BrowserStage::rasterise(const LinePicture& picture) {
    const auto& [text, size, weight, rgb, rightToLeft, margin, width, height] = picture;
    return std::move(bridge::call("rasterise", textAnd(text, size, static_cast<int>(weight), rgb,
                                                       rightToLeft ? 1 : 0, margin, width, height))
                         .front());
}

void BrowserStage::showMirror(const std::string& json) {
    bridge::call("showMirror", {json});
}
void BrowserStage::pickFile() {
    bridge::call("pickFile");
}
void BrowserStage::showLicences() {
    bridge::call("showLicences");
}

} // namespace twenty
