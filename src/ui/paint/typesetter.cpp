#include "ui/paint/typesetter.hpp"

#include <cmath>
#include <cstring>

#include <imgui.h>
#include <imgui_internal.h>

namespace twenty {
namespace {

constexpr std::size_t textsWorthKeeping = 4000;
constexpr std::size_t pixelsWorthKeeping = 1'500'000;

template <class... Fields>
std::string keyOf(std::string_view text, Fields... fields) {
    std::string key;
    (key.append(reinterpret_cast<const char*>(&fields), sizeof fields), ...);
    return key += text;
}

bool loadBlankGlyph(ImFontAtlas*, ImFontConfig*, ImFontBaked*, void*, ImWchar, ImFontGlyph*,
                    float*) {
    return true;
}

} // namespace

void Typesetter::prepareAtlas() {
    static ImFontLoader loader;
    loader.FontBakedLoadGlyph = loadBlankGlyph;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    atlas.TexMinWidth = 1024;
    atlas.TexMinHeight = 256;
    atlas.TexMaxWidth = atlas.TexMaxHeight = 4096;
    atlas.TexPixelsUseColors = true;
    atlas.SetFontLoader(&loader);
    ImFontConfig config;
    config.FontLoader = &loader;
    config.SizePixels = 16;
    atlas.AddFont(&config);
}

const WrappedText& Typesetter::wrap(std::string_view text, const TextStyle& style, float width) {
    // A text measured and then given just that width must not wrap on a rounding error.
    width = std::floor(width + 0.1F);
    auto [entry, isNew] =
        wrapped_.try_emplace(keyOf(text, style.size, style.weight, style.maxLines, width));
    if (isNew)
        entry->second.value = stage_->wrap(text, style, width);
    entry->second.lastUse = frame_;
    return entry->second.value;
}

int Typesetter::picture(const LinePicture& line) {
    auto [entry, isNew] =
        pictures_.try_emplace(keyOf(line.text, line.size, line.weight, line.rgb, line.rightToLeft));
    auto& [id, lastUse] = entry->second;
    lastUse = frame_;
    if (!isNew)
        return id;

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontAtlasRect place;
    const std::string pixels = stage_->rasterise(line);
    const auto rowBytes = static_cast<std::size_t>(line.width) * 4;
    id = pixels.size() == rowBytes * line.height
             ? atlas.AddCustomRect(line.width, line.height, &place)
             : noPicture;
    pixelsAdded_ += pixels.size() / 4;
    for (int row = 0; id != noPicture && row < line.height; ++row)
        std::memcpy(atlas.TexData->GetPixelsAt(place.x, place.y + row),
                    pixels.data() + row * rowBytes, rowBytes);
    return id;
}

void Typesetter::forgetUnused() {
    if (wrapped_.size() > textsWorthKeeping)
        std::erase_if(wrapped_, [&](const auto& entry) { return entry.second.lastUse != frame_; });
    if (pixelsAdded_ > pixelsWorthKeeping) {
        pixelsAdded_ = 0;
        std::erase_if(pictures_, [&](const auto& entry) {
            const auto [id, lastUse] = entry.second;
            if (lastUse != frame_ && id != noPicture)
                ImGui::GetIO().Fonts->RemoveCustomRect(id);
            return lastUse != frame_ || id == noPicture;
        });
    }
    ++frame_;
}

} // namespace twenty
