#include "ui/fake_page.hpp"

#include <set>

#include <imgui.h>

namespace twenty::test {

FakePage::FakePage(const Viewport& viewport, std::function<bool()> update,
                   std::function<void(Ui&)> draw)
    : loop_(*this, std::move(update), std::move(draw)) {
    ImGui::CreateContext();
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
    Ui::prepareContext();
    ui().setViewport(viewport);
}

FakePage::~FakePage() {
    ImGui::DestroyContext();
}

void FakePage::settle() {
    for (int frame = 0; frame < 100; ++frame) {
        now_ += 0.1;
        if (!loop_.drawFrame())
            FAIL("there is nothing to show");
        render();
        if (!ui().wantsFrame())
            return;
    }
    FAIL("the page never comes to rest");
}

void FakePage::render() {
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (ImTextureData* texture : *frame.Textures) {
        const bool gone = texture->Status == ImTextureStatus_WantDestroy;
        texture->SetTexID(gone ? ImTextureID_Invalid : 1);
        texture->SetStatus(gone ? ImTextureStatus_Destroyed : ImTextureStatus_OK);
    }
    std::string vertices;
    for (const ImDrawList* list : frame.CmdLists)
        vertices.append(reinterpret_cast<const char*>(list->VtxBuffer.Data),
                        list->VtxBuffer.size_in_bytes());
    picture_ = std::hash<std::string>{}(vertices);
}

std::vector<MirrorNode> FakePage::all(std::string_view role, std::string_view name) const {
    const auto dialog = std::ranges::find(nodes_, "dialog", &MirrorNode::role);
    const bool modal = dialog != nodes_.end();
    const bool partial = name.ends_with('*');
    name.remove_suffix(partial ? 1 : 0);
    std::set<WidgetId> inReach{modal ? dialog->id : 0};
    std::vector<MirrorNode> found;
    for (const MirrorNode& node : nodes_) {
        if (inReach.contains(node.parent))
            inReach.insert(node.id);
        if (inReach.contains(node.id) && node.role == role &&
            (partial ? node.name.starts_with(name) : node.name == name))
            found.push_back(node);
    }
    return found;
}

bool FakePage::has(std::string_view role, std::string_view name) const {
    return !all(role, name).empty();
}

Names FakePage::names(std::string_view role) const {
    Names found;
    for (const MirrorNode& node : all(role))
        found.push_back(node.name);
    return found;
}

MirrorNode FakePage::find(std::string_view role, std::string_view name) const {
    const std::vector<MirrorNode> found = all(role, name);
    CAPTURE(role, name, names(role));
    REQUIRE(found.size() == 1);
    return found.front();
}

bool FakePage::says(std::string_view words) const {
    return std::ranges::any_of(
        nodes_, [&](const MirrorNode& node) { return node.name.find(words) != std::string::npos; });
}

void FakePage::send(UiEvent event) {
    loop_.handle(std::move(event));
    settle();
}

void FakePage::press(std::string_view name, std::string_view role) {
    send({UiEvent::Kind::Activate, find(role, name).id});
}

void FakePage::type(std::string_view name, std::string text, std::string_view role) {
    send({UiEvent::Kind::Input, find(role, name).id, std::move(text)});
}

void FakePage::submit(std::string_view name, std::string text, std::string_view role) {
    type(name, text, role);
    send({UiEvent::Kind::Submit, find(role, name).id, std::move(text)});
}

void FakePage::scroll(const MirrorNode& node, double offset) {
    ui().noteScroll(node.id, offset);
    settle();
}

bool FakePage::point(Point at, bool down) {
    const bool wanted = loop_.point(at, down);
    settle();
    return wanted;
}

// Every byte is half as wide as the type is large, and a line may end anywhere.
WrappedText FakePage::wrap(std::string_view text, const TextStyle& style, float width) {
    const auto perLine = static_cast<std::size_t>(std::max(1.F, width / (style.size / 2)));
    WrappedText wrapped;
    do {
        const std::string line(text.substr(0, perLine));
        text.remove_prefix(line.size());
        wrapped.lines.push_back({line, line.size() * style.size / 2});
    } while (!text.empty() && std::ssize(wrapped.lines) != style.maxLines);
    return wrapped;
}

std::string FakePage::rasterise(const LinePicture& picture) {
    return std::string(std::size_t{4} * picture.width * picture.height, '\xFF');
}

void FakePage::showMirror(const std::vector<MirrorNode>& nodes, WidgetId focus) {
    nodes_ = nodes;
    if (focus != 0)
        focused = focus;
}

std::string attribute(const MirrorNode& node, std::string_view name) {
    for (const auto& [key, value] : node.attributes)
        if (key == name)
            return value;
    return {};
}

} // namespace twenty::test
