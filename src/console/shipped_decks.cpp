#include "console/shipped_decks.hpp"

#include <array>
#include <filesystem>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <twenty_layout.hpp>

#include "formats/formats.hpp"

namespace twenty {
namespace {

namespace fs = std::filesystem;

fs::path programPath() {
    std::error_code unknown;
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    return _NSGetExecutablePath(path.data(), &size) == 0 ? fs::canonical(path.data(), unknown) : "";
#else
    return fs::read_symlink("/proc/self/exe", unknown);
#endif
}

Tree oneQuestion(std::string_view question, std::string_view yes, std::string_view no) {
    Tree tree(no);
    tree.relink({}, tree.addQuestion(question, tree.addAnswer(yes), tree.root()));
    return tree;
}

} // namespace

std::string shippedDecksFolder() {
    const fs::path programFolder = programPath().parent_path();
    for (const char* relative : {decksWhenInstalled, decksWhenBuilt}) {
        const fs::path folder = (programFolder / relative).lexically_normal();
        if (std::error_code missing; !programFolder.empty() && fs::is_directory(folder, missing))
            return folder;
    }
    return {};
}

std::optional<std::string> shippedDeck(const std::string& name) {
    const std::string folder = shippedDecksFolder();
    std::string path = folder + '/' + name;
    std::error_code missing;
    if (folder.empty() || name.find('/') != name.npos || !fs::is_regular_file(path, missing))
        return std::nullopt;
    return path;
}

std::optional<Deck> startingDeck(const std::string& path) {
    const std::string title = fs::path(path).stem();
    const Format format = formatForFileName(path);
    if (format == Format::Bare)
        return Deck({.title = title, .style = Style::Knowledge, .format = format},
                    oneQuestion("Is it a non-living object?", "Stone", "Elephant"));
    if (format == Format::Xml)
        return Deck({.title = title, .style = Style::Animals, .format = format},
                    oneQuestion("Does it live in the water?", "fish", "horse"));
    return std::nullopt;
}

} // namespace twenty
