// Makes texts fit a format, and keeps count of what that changed.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

enum class Change : std::uint8_t {
    NotUtf8,
    Control,
    Shortened,
    Trimmed,
    Blank,
    MarkAdded,
    MarkDropped,
};

/// The control characters that a format has no way to hold.
enum class Unfit : std::uint8_t { None, LineBreaks, Controls };

class Fitter {
public:
    explicit Fitter(Unfit unfit) : unfit_(unfit) {}

    /// `text` as UTF-8 of at most `room` characters, with spaces for the unfit ones. The view is
    /// valid until the next call.
    std::string_view fit(std::string_view text, std::size_t room);

    /// The same, for a format in which a blank line says nothing.
    std::string_view fitNonBlank(std::string_view text, std::size_t room);

    /// The same, for a format that drops the blanks around a text.
    std::string_view fitTrimmed(std::string_view text, std::size_t room);

    /// Counts a change that the writer made to `text` itself.
    void count(Change change, std::string_view text);

    /// One sentence for each kind of change that was made.
    std::vector<std::string> notes() const;

private:
    struct Count {
        std::size_t texts = 0;
        std::string first;
    };

    bool isUnfit(char byte) const;
    std::string_view mended(std::string_view text);

    Unfit unfit_;
    std::string mended_;
    std::array<Count, static_cast<std::size_t>(Change::MarkDropped) + 1> counts_;
};

/// Stands for a text that is blank, where the format can't hold one.
inline constexpr std::string_view blankText = "(blank)";

} // namespace twenty
