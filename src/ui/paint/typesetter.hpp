// Remembers how texts wrap, and keeps pictures of their lines in Dear ImGui's atlas. Whole lines
// are drawn by the browser, so joined scripts, right-to-left text and emoji all come out right.
#pragma once

#include <string>
#include <unordered_map>

#include "ui/stage.hpp"

namespace twenty {

class Typesetter {
public:
    static constexpr int noPicture = -1;

    explicit Typesetter(Stage& stage) : stage_(&stage) {}

    /// Gives ImGui the font that it insists on having. Call once, with a current context.
    static void prepareAtlas();

    /// Valid until something is forgotten.
    const WrappedText& wrap(std::string_view text, const TextStyle& style, float width);

    /// The id of a rectangle in the atlas, or noPicture if the atlas is full. Needs an ImGui frame.
    int picture(const LinePicture& line);

    /// Call between frames. Once much is held, drops what the last frame didn't use.
    void forgetUnused();

    /// Call between frames, if texts may now wrap differently.
    void forgetWrapping() { wrapped_.clear(); }

private:
    template <class Value>
    struct Kept {
        Value value;
        unsigned lastUse = 0;
    };

    Stage* stage_;
    unsigned frame_ = 0;
    std::size_t pixelsAdded_ = 0;
    std::unordered_map<std::string, Kept<WrappedText>> wrapped_;
    std::unordered_map<std::string, Kept<int>> pictures_;
};

} // namespace twenty
