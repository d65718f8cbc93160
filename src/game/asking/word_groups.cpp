#include "game/asking/word_groups.hpp"

namespace twenty {

const std::string_view grammarWords =
    "a an the is are was were be been am it its they them their this that these those there he she "
    "him his her i me my we us our you your u do does dus duz did doesn doesnt isn isnt can could "
    "would "
    "will should may might have has had got of in on at to for from with by as into onto about "
    "and or but if so not no then when where what which who how some any something anything "
    "thing object item one kind type sort very really quite usually often normally typically "
    "generally commonly mostly mainly sometimes ever always just also too please ";

const std::string_view vagueWords =
    "use used using make made find found get go goes come put keep kept like look live people "
    "someone somebody most many much lot lots more other own part up out off over around all only "
    "good easily easy need able know known think give take see seen contain associated related "
    "than involve considered belong least several being way well ";

const std::string_view oppositeWords =
    "bigger smaller big small heavy lighter hot cold fast slow hard soft long short "
    "wet dry north south is have ";

const std::string_view wordGroups =
    // What kind of thing it is
    R"(alive living living-thing it-live organism: life breathe dead grow die born
animal creature beast
plant vegetation: bush shrub grass
made-by-people man-made human-made made-by-humans artificial manufactured synthetic: factory invented natural nature
people-eat eat-it edible food eaten: taste tasty yummy delicious
eat ate feed: food swallow
drink beverage: juice soda tea coffee
person human people human-being: someone somebody
body anatomy: organ limb
make-believe fictional fiction imaginary pretend made-up fantasy mythical: real exist fake character
place location somewhere: visit
building structure: tower shelter
vehicle transport: car truck bus boat plane drive ride
wear you-were worn wore clothes clothing garment: outfit accessory shirt trousers pants fashion
furniture: chair table sofa bed
tool utensil: equipment hammer
toy play-with: play doll
game: play puzzle
machine device appliance gadget mechanical: technology
weapon: gun sword kill
weather climate: storm wind cloud
material substance: element mineral
capital: proper-noun
brand company business
that-you-do something-you-do activity action hobby
feeling emotion mood: abstract idea concept sad
season: month date event
number math maths: count
science scientific: chemical
touch feel tangible: physical solid
see-it visible: invisible
)"
    // Size, shape and feel
    R"(big large huge giant bigger-than larger-than: size
bigger larger: big large huge giant size taller
small little tiny mini smaller: size
fit: small little tiny
hold held hold-it handheld: grab grip pick-it-up picked-up carry
loaf: bread-box
grown-up adult: person human man than-me than-you
house home
most-homes household at-home my-house your-house in-a-house in-the-house indoors
car automobile: truck bus
heavy heavier: weigh weight pound
lift pick-it-up pick-up picked-up
lighter lightweight: light weigh weight
round circle circular: sphere spherical oval
ball sphere spherical: football soccer tennis
tube cylinder cylindrical
ring loop
triangle triangular cone pyramid
thin narrow
box rectangle rectangular square cube: corner
tall taller high: height
wide broad: fat thick
curved curly curvy bent spiral: straight
hollow empty
hard firm rigid stiff: solid tough
soft squishy: cuddly fluffy comfortable
rough bumpy: smooth texture
sharp pointed
spike thorn prickle spine
bend flexible fold
stretchy elastic
break broken fragile smash delicate
liquid fluid runny
powder dust: sand
gooey slimy creamy: slippery
gas vapor steam smoke
wet damp: dry
hot warm heat: temperature boil burn
cold cool freezing icy: temperature frozen
air: inflate blow-up
)"
    // Materials, looks, sounds and smells
    R"(metal metallic: steel iron aluminum magnetic
cloth fabric textile: cotton material
wool yarn
paper cardboard card
stone rock: ceramic mineral
jewel gem diamond
jewelry jewellery: necklace ring
color colorful multicolored: rainbow
gray grey
blue blew
black: dark
stripe: pattern
spot dot: pattern
shiny shine sparkly: reflect bright
see-through transparent clear
light lite glow light-up: bright shine lamp
sound noise noisy: hear bark
loud noisy: quiet noise
smell scent odor stink smelly
bad nasty: stink
dirty yucky messy gross disgusting
)"
    // Where and when
    R"(outdoors outside: indoors inside nature
inside within indoors interior
kitchen: cook
fridge refrigerator freezer
bathroom: toilet bath shower
living-room lounge
school classroom: class teacher student education
office: work desk
garden yard backyard park
playground fair
farm agriculture livestock: crop field cow sheep
city town urban: village
street road: traffic drive
forest jungle rainforest
mountain hill
hot-part tropical
water aquatic underwater: float swim boat
sea ocean marine the-see: underwater
beach seaside coast: sand
river lake pond stream freshwater
sky: air cloud
space galaxy: moon star alien
under below underneath
ground underground: soil dirt earth
floor: ground carpet
bike bicycle cycle
snow winter: ice arctic
sunny sun summer
night nite bedtime nocturnal: dark evening
party holiday celebrate festival: birthday
christmas xmas
olden ancient history historical antique old-fashioned long-ago: old past
)"
    // What it has and does
    R"(leg: limb feet walk
wheel tire tyre: roll
two 2
four 4
six 6: eight 8
face: eye nose mouth head
blade: knife
lid cap: top
button key switch keyboard
screen display monitor
string rope lace cord: wire thread
word text letter writing: print label
picture image photo
close shut
pair: two
lots-of-them group: herd pack bunch
electricity electric electronic battery: power charge energy
plug: cord cable wire electric
engine motor: fuel gasoline
move motion: run walk crawl
itself on-its-own
fly flight flew airborne: air
fast quick speed rapid: run
spin rotate: turn roll
fire flame burn flammable
dangerous harmful unsafe deadly: hurt harm kill injure attack safe bite
scary scare frighten afraid fear spooky
happy joy: smile love enjoy
)"
    // What people do with it
    R"(every-day daily: common regularly
carry portable: bag
buy bought purchase sell sold shop store
grocery supermarket
cost expensive price valuable: cheap worth
money cash coin: pay dollar
thrown-away disposable throw-away: trash garbage recycle
fun entertain amuse: play enjoy
child children kid: young
baby infant
job work profession
hold-or-carry container storage things-in stuff-in: store bag
go-inside go-in get-in get-inside enter
live-in-it shelter
sit sat seat
ride ridden
walk stand step
sleep nap asleep: bed
push pull drag
squeeze squish
hang hung
skin: lotion
write wrote written: pen pencil
draw paint: art
sew craft: knit art
learn educational teach study: information
listen hear
talk speak speech communicate chat
message: mail text call
computer laptop phone telephone: internet online digital technology
tell-the-time: clock watch
serve: prepare cook
eat-or-drink: utensil cutlery dish plate cup
clean wash: soap
cut chop slice
fix repair
build built construct assemble
turn twist screw
hold-things-together fasten attach join connect
protect safe safety defend
doctor medical medicine hospital: health
ill sick disease
teeth tooth fang: bite
pretty beautiful decorate ornament: cute beauty
travel journey trip transport
lots-of-people public shared
emergency rescue
law legal crime: politics
soldier army military war fight
religion religious holy: church god
movie film
tv television telly
train railway track
sport athlete: football soccer baseball tennis
exercise fitness gym
throw thrown threw
hit strike bat: kick
feet foot: toe kick
race: competition
win lose compete competition: score
music musical song: band
)"
    // Clothes, the body, people and characters
    R"(eye: sight vision
chest torso upper-body: shirt
hand finger arm
waist hip: belt
shoe footwear boot
worn-under underwear
smartly formal fancy
bone skeleton: backbone vertebrate
body-bends joint
girl woman women female lady: gender is-she
boy man men male: guy gender is-he
old elderly: age
family relative: mom mother dad father parent
uniform costume outfit
look-after care: help
famous celebrity well-known: popular actor
singer musician: pop
sports-player athlete
leader boss ruler: president politician in-charge
king queen prince princess royal
beard mustache moustache facial-hair
hat helmet cap
cape robe cloak
magic: wizard spell superpower
strong powerful: muscle
funny silly comedy: laugh joke
superhero hero: superpower
bad-guy villain evil baddie: bad mean enemy good-guy
monster: ghost dragon
main-character protagonist: hero
cartoon animated
book novel: story comic
fairy-tale legend myth mythical: story
video-game computer-game
country nation
planet: earth solar
north-america usa united-states: america canada
europe european
asia asian: india
britain british uk england: english
italy italian
france french
mexico mexican
japan japanese
china chinese
english: language
place-where: restaurant
)"
    // Animals, food and plants
    R"(mammal: warm-blooded
reptile: lizard cold-blooded amphibian
insect bug: spider bee
dinosaur dino: prehistoric
died-out extinct: dead exist
pet domestic tame
wild wildlife
get-rid-of pest: annoying
fur furry hair hairy
fluffy fuzzy shaggy: furry
scale scaly
horn antler tusk
hoof hooves
tail: tale
claw: paw nail
nose beak bill trunk
eat-other-animals eat-meat carnivore predator meat-eater: hunt prey herbivore omnivore
swim swam swimmer: fin
jump hop leap bounce
poison venom toxic sting: bite
sing chirp
cat feline: lion tiger
dog canine puppy
horse pony
monkey ape primate
rodent mouse mice rat
vegetable veg veggie: root
nut bean seed
herb spice seasoning
grow grown grew
flower bloom
leaf leaves
meat: beef chicken protein
pig pork
seafood shellfish
milk dairy: cream
flour grain wheat cereal
bread: sandwich
pasta noodle
taste flavor
candy sweets
sweet sugar
salty: savory
sour tart acidic: bitter
crunchy crispy
good-for-you healthy nutritious: unhealthy junk
cook bake roast: oven raw boil
frozen freeze: ice-cream
breakfast: morning
lunch dinner supper meal
dessert pudding treat: cake cookie
peel: skin
pit: stone core
other-food sauce condiment topping: ingredient
jar bottle canned
fizzy bubbly carbonated: soda
alcohol: beer
)";

} // namespace twenty
