#include <algorithm>

#include "formats/birds.hpp"
#include "knowledge/limits.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;

namespace {

// Fills in the texts of `birds`: $1 and $2 are its questions, and $o, $r and $b its things. For
// JSON, each apostrophe becomes a quotation mark.
std::string filled(std::string file, bool hasMarks = true) {
    const std::string mark = hasMarks ? "?" : "";
    for (const auto& [place, text] :
         {std::pair<std::string, std::string>{"$1", "Does it fly" + mark},
          {"$2", "Is it awake at night" + mark},
          {"$o", "an owl"},
          {"$r", "a robin"},
          {"$b", "a badger"},
          {"'", "\""}})
        for (std::size_t at = 0; (at = file.find(place, at)) != std::string::npos;)
            file.replace(at, place.size(), text);
    return file;
}

std::string faultIn(const std::string& file) {
    return refusal(filled(file), {.first = First::Yes});
}

const std::vector<std::string> namedXml{
    ("<n><q>$1</q><no><n><a>$b</a></n></no><yes><n><q>$2</q><yes><n><a>$o</a></n></yes>"
     "<no><n><a>$r</a></n></no></n></yes></n>"),
    "<root>$1<Yes>$2<Yes>$o</Yes><No>$r</No></Yes><No>$b</No></root>",
    ("<q t='$1'><noAnimal>$b</noAnimal><yesQuestion t='$2'><yesAnimal>$o</yesAnimal>"
     "<noAnimal>$r</noAnimal></yesQuestion></q>"),
    "<q t='$1' no='$b'><yes><q t='$2' yes='$o' no='$r'/></yes></q>",
    ("<zoo name='My zoo'><title>Birds</title><author>Ann Lee</author><n id='n1' name='$1'>"
     "<onFalse id='n2' name='$b'/><onTrue id='n3' name='$2'><onTrue id='n4' name='$o'/>"
     "<onFalse id='n5' name='$r'/></onTrue></n></zoo>"),
    ("<n><d>$1</d><yes_child><d>$2</d><yes_child><d>$o</d><yes_child/><no_child/></yes_child>"
     "<no_child><d>$r</d><yes_child>null</yes_child><no_child>null</no_child></no_child></"
     "yes_child>"
     "<no_child><d>$b</d><yes_child nil='true'/><no_child nil='true'/></no_child></n>"),
    ("<n><t>$1</t><yesCount>3</yesCount><noCount>4</noCount><replies><yes><t>$2</t><replies>"
     "<no><kind>leaf</kind><is>$r</is></no><yes><kind>leaf</kind><is>$o</is></yes></replies></yes>"
     "<no><kind>leaf</kind><is>$b</is></no></replies></n>"),
    ("<q text='$1'><opt value='n'>$b</opt><opt value='y'><q text='$2'><opt value='y'>$o</opt>"
     "<opt value='n'>$r</opt></q></opt></q>"),
    ("<q><say>$1</say><edge><if>no</if><end>$b</end></edge><edge><if>yes</if><q><say>$2</say>"
     "<edge><if>no</if><end>$r</end></edge><edge><if>yes</if><end>$o</end></edge></q></edge></q>"),
    ("<q w='$1'><pet on='NO' n='$b'/><q on='YES' w='$2'><pet on='YES' n='$o'/><pet on='NO' n='$r'/>"
     "</q></q>"),
    ("<n leaf='false' v='$1'><kids><n leaf='true' is='false' v='$b'/><n leaf='false' is='true' "
     "v='$2'><kids><n leaf='true' is='true' v='$o'/><n leaf='true' is='false' v='$r'/></kids></n>"
     "</kids></n>"),
    ("<n v='$1'><left answer='no' v='$b'/><right answer='yes' v='$2'><left answer='no' v='$r'/>"
     "<right answer='yes' v='$o'/></right></n>"),
    ("<frage text='$1'><nein><tier>$b</tier></nein><ja><frage text='$2'><ja><tier>$o</tier></ja>"
     "<nein><tier>$r</tier></nein></frage></ja></frage>"),
    ("<!DOCTYPE animals SYSTEM 'animals.dtd'><animals><node><question>$1</question><yes><node>"
     "<question>$2</question><yes><animal>$o</animal></yes><no><animal>$r</animal></no></node></"
     "yes>"
     "<no><animal>$b</animal></no></node></animals>"),
    ("<animals><question>$1<yes><question>$2<yes><animal>$o</animal></yes><no><animal>$r</animal>"
     "</no></question></yes><no><animal>$b</animal></no></question></animals>"),
    ("<g:t xmlns:g='urn:g'><g:predicate><![CDATA[$1]]></g:predicate><g:true><g:predicate>$2"
     "</g:predicate><g:true><body>$o</body></g:true><g:false><body>$r</body></g:false></g:true>"
     "<g:false><body>$b</body></g:false></g:t>"),
};

const std::vector<std::string> namedJson{
    "{'q':'$1','n':'$b','y':{'q':'$2','y':'$o','n':'$r'}}",
    ("{'v':2,'by':'Ann Lee','root':{'data':'$1','isQuestion':true,'yesNode':{'data':'$2',"
     "'isQuestion':true,'yesNode':{'data':'$o','isQuestion':false,'yesNode':null,'noNode':null},"
     "'noNode':{'data':'$r','isQuestion':false}},'noNode':{'data':'$b','isQuestion':false}}}"),
    ("{'type':'ask','t':'$1','next':{'false':{'type':'end','is':'$b'},'true':{'type':'ask','t':'$2'"
     ","
     "'next':{'true':{'type':'end','is':'$o'},'false':{'type':'end','is':'$r'}}}}}"),
    ("{'t':'$1','options':[{'reply':'no','to':'$b'},{'reply':'yes','to':{'t':'$2','options':["
     "{'reply':'yes','to':'$o'},{'reply':'no','to':'$r'}]}}]}"),
    ("{'t':'$1','kids':[{'when':false,'t':'$b','kids':[]},{'when':true,'t':'$2','kids':["
     "{'when':true,'t':'$o','kids':[]},{'when':false,'t':'$r','kids':[]}]}]}"),
    ("{'q':'$1','votes':{'yes':3,'no':4},'yes':{'q':'$2','yes':{'by':'sam','id':'a1','x':'$o'},"
     "'no':{'by':'kim','id':'a2','x':'$r'},'by':'lee'},'no':{'by':'sam','id':'a3','x':'$b'},"
     "'by':'kim'}"),
    ("[{'q':'$1','a':null,'YES':{'q':'$2','a':null,'YES':{'q':null,'a':'$o'},'NO':{'q':'','a':'$r',"
     "'YES':{},'NO':{}}},'NO':{'a':'$b','about':'It digs long tunnels in the woods.'}}]"),
    ("{'q':'$1','noAnimal':'$b','yesQuestion':{'q':'$2','yesAnimal':'$o','noAnimal':'$r',"
     "'noQuestion':null}}"),
    "{'q':'$1','yes':{'q':'$2','yes':'Is it $o?','no':'Is it $r?'},'no':'Is it $b?'}",
};

// Each has yes first.
const std::vector<std::string> unnamed{
    "<q>$1<q>$2<a>$o</a><a>$r</a></q><a>$b</a></q>",
    "<n><t>$1</t><n><t>$2</t><n><t>$o</t></n><n><t>$r</t></n></n><n><t>$b</t></n></n>",
    ("<game><title>Birds</title><by>Ann</by><n><t>$1</t><n><t>$2</t><pet><name>$o</name><legs>2"
     "</legs></pet><pet><name>$r</name><legs>2</legs></pet></n><pet><name>$b</name><legs>4</legs>"
     "</pet></n></game>"),
    ("<q t='$1'><way><q "
     "t='$2'><way><a>$o</a></way><way><a>$r</a></way></q></way><way><a>$b</a></way>"
     "</q>"),
    ("<n v='$1' leaf='false'><n v='$2' leaf='false'><n v='$o' leaf='true'/><n v='$r' leaf='true'/>"
     "</n><n v='$b' leaf='true'/></n>"),
    "<n v='$1'><Right v='$b'/><Left v='$2'><Left v='$o'/><Right v='$r'/></Left></n>",
    ("<n v='$1'><n at='right' v='$b'/><n at='left' v='$2'><n at='left' v='$o'/><n at='right' "
     "v='$r'/>"
     "</n></n>"),
    "<q t='$1'><q t='$2'><hunter n='$o'/><singer n='$r'/></q><digger n='$b'/></q>",
    ("{'t':'$1','children':[{'t':'$2','children':[{'t':'$o'},{'t':'$r'}]},{'t':'$b','children':[]}]"
     "}"),
    "{'t':'$1','below':[{'t':'$2','below':['$o','$r']},'$b']}",
    ("{'t':'$1','c':[{'t':'$2','c':[{'t':'$o','tags':['bird','night']},{'t':'$r','tags':['bird',"
     "'day']}]},{'t':'$b','tags':['fur','night']}]}"),
    "['$1',['$2','$o','$r'],'$b']",
    "['$1',['$2',['$o',null,null],['$r',null,null]],['$b',null,null]]",
    "{'t':'$1','a':{'t':'$2','b':{'t':'$r'},'a':{'t':'$o'}},'b':{'t':'$b'}}",
    "{'t':'$1','secondChild':'$b','firstChild':{'t':'$2','firstChild':'$o','secondChild':'$r'}}",
};

} // namespace

TEST_CASE("Named branches are believed, in whatever order they come") {
    for (const char* name : {"named-branches.xml", "named-branches.json", "one-element.xml"})
        checkNamesSides(fileBytes(std::string("tests/fixtures/layouts/") + name));
    for (const auto& files : {namedXml, namedJson})
        for (const std::string& file : files) {
            checkNamesSides(filled(file));
            checkNamesSides(filled(file, false), unmarkedBirds);
        }
    checkNamesSides("// Mine\n/* too */ " + filled(namedJson[0]));
    checkNamesSides(filled("{'$1':{'no':'$b','yes':{'$2':{'yes':'$o','no':'$r'}}}}"));
}

TEST_CASE("Branches that only have places ask for their order") {
    checkAsksOrder(fileBytes("tests/fixtures/layouts/by-position.xml"));
    checkAsksOrder(fileBytes("tests/fixtures/layouts/left-right.json"), First::No);
    for (const std::string& file : unnamed) {
        checkAsksOrder(filled(file));
        checkAsksOrder(filled(file, false), First::Yes, unmarkedBirds);
    }
    checkAsksOrder(filled("{'$1':[{'$2':['$o','$r']},'$b']}"));
    checkAsksOrder(filled("{'t':'$1','one':{'t':'$2','one':'$o','other':'$r'},'other':'$b'}"));
}

TEST_CASE("A note says how the file was understood, with an example") {
    const Loaded loaded =
        readDeck(fileBytes("tests/fixtures/layouts/named-branches.xml"), {.fileName = "quiz.xml"});
    CHECK(loaded.note == "read as another program's XML, with questions in 'prompt', things in "
                         "'creature' and branches named by 'said'; for example, the answer to 'Is "
                         "it awake at night?' is yes for 'an owl'");
    CHECK(loaded.layout == FileLayout::OtherXml);
    CHECK(loaded.warnings.empty());
    CHECK(loaded.deck.info() == DeckInfo{"quiz", Style::Animals, Format::Xml});
    CHECK(readDeck(writeDeck(loaded.deck, Format::Xml).bytes).note.empty());
}

TEST_CASE("Texts of any kind are kept") {
    checkNamesSides("<q t='R&amp;B &lt;3?'><yes>\n  sea\n  cow\n</yes><no>747</no></q>",
                    "Q:R&B <3?\nA:sea cow\nA:747\n");
    checkNamesSides(filled("{'q':'Odd?','yes':'7','no':'8'}"), "Q:Odd?\nA:7\nA:8\n");
    checkNamesSides(filled("{'q':'A band?','yes':'Yes','no':'\\ud83d\\udc15'}"),
                    "Q:A band?\nA:Yes\nA:🐕\n");
}

TEST_CASE("A damaged tree in XML or JSON is refused, with its line") {
    const std::string question = "the question 'Is it awake at night?' has ";
    for (const char* file : {"{'q':'$1','no':'$b','yes':\n{'q':'$2','yes':'$o'}}",
                             "{'q':'$1','no':'$b','yes':\n{'q':'$2','yes':'$o','no':null}}",
                             "<F w='$1'>\n<F w='$2'><E w='$o'/></F><E w='$b'/></F>",
                             "<t>\n<F w='$2'><F w='$1'><E w='$o'/><E w='$r'/></F></F></t>",
                             "['$1',\n['$2','$o'],'$b']"}) {
        CAPTURE(file);
        CHECK_THAT(faultIn(file), StartsWith("line 2: " + question));
    }
    CHECK_THAT(faultIn("<F w='$1'><E w='$o'/><E w='$r'/><E w='$b'/></F>"),
               ContainsSubstring("more than two branches"));
    CHECK_THAT(faultIn("{'t':'$1','c':['$o','$r','$b']}"), ContainsSubstring("more than two"));
    CHECK_THAT(faultIn("{'question':'$1','yes':{'question':'$2'},'no':{'answer':'$b'}}"),
               ContainsSubstring("has no branches"));
    CHECK_THAT(faultIn("<i l='$1'>\n<i l='$2' w='yes'><i l='$o' w='yes'/><i l='$r' w='no'/></i>"
                       "<i l='$b' w='yes'/></i>"),
               StartsWith("line 1: the question 'Does it fly?' needs one branch whose 'w' says"));
    CHECK_THAT(faultIn("{'q':'$1','yes':{'id':'a1','n':'$o'},\n'no':{'id':'a2'}}"),
               StartsWith("line 2: this branch names no thing"));
    CHECK_THAT(faultIn("{'yes':'$o','no':'$b'}"), ContainsSubstring("have no question"));
    CHECK_THAT(faultIn("<q t='$1'><yes>$o</yes>\n<no>$b</yes></q>"),
               StartsWith("line 2: the XML is not well formed"));
    CHECK_THAT(faultIn("{'q':'$1',\n'yes':'$o' 'no':'$b'}\n"),
               StartsWith("line 2: the JSON is not well formed"));
}

TEST_CASE("Records that name each other by id are never misread") {
    CHECK_THAT(faultIn("[{'id':'a','t':'$1','yes':'b','no':'c'},{'id':'b','t':'$o'},"
                       "{'id':'c','t':'$b'}]"),
               ContainsSubstring("by id"));
    CHECK_THAT(faultIn("<all><q id='q1' t='$1' yes='q2' no='a3'/><q id='q2' t='$2' yes='a1' "
                       "no='a2'/><a id='a1'>$o</a><a id='a2'>$r</a><a id='a3'>$b</a></all>"),
               ContainsSubstring("by id"));
    CHECK_THAT(faultIn("[{'t':'$1','yes':1,'no':2},{'t':'$o'},{'t':'$b'}]"), StartsWith("line 1"));
}

TEST_CASE("XML and JSON with no tree in them say so") {
    for (const char* file : {"{'name':'pkg','keywords':['a b','c d']}", "[]", "{}",
                             "<project><a>one</a><a>two</a></project>"})
        CHECK_THAT(faultIn(file), ContainsSubstring("no tree was found"));
}

TEST_CASE("Our own XML is refused when damaged, though its shape could be read") {
    CHECK_THAT(faultIn("<animals><question text='$1'><yes><animal>$o</animal></yes>\n"
                       "<no><anmal>$b</anmal></no></question></animals>"),
               StartsWith("line 2: animals.dtd has no element '<anmal>'"));
    CHECK_THAT(faultIn("<animals><question text='$1'><no><animal>$b</animal></no>"
                       "<yes><animal>$o</animal></yes></question></animals>"),
               ContainsSubstring("as animals.dtd says"));
}

TEST_CASE("Nothing that another program's XML names is opened or expanded") {
    const std::string tree = "<q t='Big?'><yes>&e;</yes><no>ant</no></q>";
    for (const std::string entity : {"e 'cow'", "e SYSTEM 'web/animals.dtd'", "% e SYSTEM 'x'"})
        CHECK_THAT(
            refusal(
                std::string("<!DOCTYPE q [<!ENTITY ").append(entity).append(">]>").append(tree)),
            ContainsSubstring("never opens or expands"));
    // Were this opened as a DTD, it would be a syntax error.
    checkNamesSides("<!DOCTYPE root SYSTEM 'CMakeLists.txt'>" + filled(namedXml[1]));
    checkNamesSides("<!DOCTYPE q [<!ELEMENT q ANY><!ATTLIST a on (yes|no) 'yes'>]>"
                    "<q t='Big?'><a on='no'>ant</a><a>cow</a></q>",
                    "Q:Big?\nA:cow\nA:ant\n");
}

TEST_CASE("JSON may be of any depth, and XML as deep as its parser goes") {
    const auto xml = [](std::size_t depth) {
        return repeated("<q t='Big?'><a>cow</a>", depth) + "<a>ant</a>" + repeated("</q>", depth);
    };
    CHECK(readDeck(xml(1'999), {.first = First::Yes}).deck.tree().size() == 3'999);
    CHECK_THAT(refusal(xml(2'000)), ContainsSubstring("more than 2,000 deep"));
    const std::string json = repeated("['Big?','cow',", 100'000) + "'ant'" + repeated("]", 100'000);
    std::string quoted = json;
    std::ranges::replace(quoted, '\'', '"');
    CHECK(readDeck(quoted, {.first = First::Yes}).deck.tree().size() == 200'001);
}

TEST_CASE("The limits on size hold in XML and JSON") {
    const std::string text = repeated("x", maxLineCharacters + 1);
    const auto tooLong = ContainsSubstring("limit of 10,000 characters");
    CHECK_THAT(refusal("<q t='Big?'><yes>cow</yes><no>" + text + "</no></q>"), tooLong);
    CHECK_THAT(refusal("{\"answer\":\"" + text + "\"}"), tooLong);
    CHECK_THAT(refusal(repeated("[", 8'000'001)), ContainsSubstring("limit of 8,000,000 fields"));
}

TEST_CASE("JSON is written for a programmer to read, and is refused if cut short anywhere") {
    const std::string json = writeDeck(readDeck(pets).deck, Format::Json).bytes;
    CHECK(json == R"({
  "question": "Does it bark?",
  "yes": {"answer": "dog"},
  "no": {
    "question": "Can it fly?",
    "yes": {"answer": "parrot"},
    "no": {"answer": "cat"}
  }
}
)");
    const Loaded loaded = readDeck(json, {.fileName = "pets.json"});
    CHECK(loaded.deck.info() == DeckInfo{"pets", Style::Classic, Format::Json});
    CHECK(loaded.note.empty());
    CHECK_THAT(writeDeck(loaded.deck, Format::Deck).bytes, ContainsSubstring("\nformat json\n"));
    for (std::size_t length = 1; length + 1 < json.size(); ++length) {
        CAPTURE(length);
        CHECK_THAT(refusal(json.substr(0, length)), ContainsSubstring("cut short"));
    }
    CHECK_THAT(writeDeck(Deck({}, seeded::chain(1000, true)), Format::Json).notes.at(0),
               ContainsSubstring("nested 1,001 deep"));
}
