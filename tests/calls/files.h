// What the calls can load, and the names and expressions that they can pass.

static const struct {
    const char *name, *text;
} FILES[] = {
    {"ogre.yml",
     "models: {ogre: {idle: {duration: 9, loop: loop}, walk: {duration: 6, loop: loop}, bow: {duration: 4},\n"
     "                die: {duration: 5}}, imp: {idle: {duration: 2.5, loop: pingpong}}}\n"
     "animations:\n"
     "  slam: {duration: 7, priority: action, keyframes: [{tick: 3, label: hit, action: heal amount=1}]}\n"
     "  hum: {duration: 4.5, loop: loop, keyframes: [{tick: 0, label: a}, {tick: 2.25, label: b}]}\n"},
    {"squire.yml",
     "body:\n"
     "  states:\n"
     "    bow: {animation: bow, when: q.hurt, moveLimit: 0.5, onStart: hush}\n"
     "    hit: {animation: own, when: v.n, cooldown: 5, exclusive: true, interruptedBy: [bow]}\n"
     "    walk: {animation: walk}\n"
     "    idle: {animation: idle}\n"},
    {"mover.yml",
     "mover:\n"
     "  layers: [{name: body, default: idle}]\n"
     "  states: [{name: idle, layer: body, clip: idle, loop: loop},\n"
     "           {name: walk, layer: body, clip: walk, loop: loop, rootMotion: true}]\n"
     "  transitions:\n"
     "    - {from: idle, to: walk, condition: 'math.sin(q.life_time * 170) > 0.3', blendTime: 0.17}\n"
     "    - {from: walk, to: idle, condition: q.state_time > 0.7, blendTime: 0.23}\n"
     "  clips: {walk: {length: 0.3, rootMotion: {mode: velocity, velocity: [0.3, 0, 2.1]}}}\n"},
    {"bat.animation.json",
     "{\"animations\": {\"animation.bat.flap\": {\"loop\": true, \"animation_length\": 0.35,\n"
     "  \"anim_time_update\": \"q.anim_time + q.delta_time * math.random(0.5, 2)\",\n"
     "  \"blend_weight\": \"math.exp(math.cos(q.life_time * 37)) / 3\",\n"
     "  \"sound_effects\": {\"0.1\": {\"effect\": \"flap\"}}, \"timeline\": {\"0.2\": \"v.n = v.n + "
     "1;\"}}}}"},
    {"bat.controller.json",
     "{\"animation_controllers\": {\"controller.animation.bat\": {\"states\": {\n"
     "  \"default\": {\"transitions\": [{\"walk\": \"q.is_moving || math.random(0, 1) < 0.2\"}]},\n"
     "  \"walk\": {\"animations\": [\"flap\"], \"on_exit\": [\"/say bye\"],\n"
     "           \"transitions\": [{\"default\": \"math.pow(q.state_time, 1.7) > 0.9\"}]}}}}}"},
    {"bat.entity.json",
     "{\"minecraft:client_entity\": {\"description\": {\"identifier\": \"x:bat\",\n"
     "  \"animations\": {\"flap\": \"animation.bat.flap\", \"c\": \"controller.animation.bat\"},\n"
     "  \"scripts\": {\"animate\": [\"c\"]}}}}"},
    {"golem.bbmodel",
     "{\"elements\": [{\"uuid\": \"c\", \"from\": [-4, 8, -30], \"to\": [4, 16, 0]},\n"
     "  {\"uuid\": \"l\", \"name\": \"tip\", \"type\": \"locator\", \"position\": [0, 12, -30]}],\n"
     " \"outliner\": [{\"name\": \"arm\", \"origin\": [0, 12, 0], \"children\": [\"c\", \"l\"]}],\n"
     " \"animations\": [{\"name\": \"walk\", \"length\": 0.4, \"loop\": \"loop\",\n"
     "  \"animators\": {\"arm\": {\"keyframes\": [{\"time\": 0, \"y\": \"v.n\"}, {\"time\": 0.4, \"y\": "
     "200},\n"
     "   {\"channel\": \"position\", \"time\": 0}, {\"channel\": \"position\", \"time\": 0.4, \"z\": "
     "-9}]}}}]}"},
    // The same name as the first, so that loading it is a reload.
    {"ogre.yml", "models: {ogre: {idle: {duration: 3, loop: loop}}}\nanimations: {slam: {duration: 2}}"},
    {"ogre.yml", "models: {ogre: [broken"},
};
enum { GOOD_FILES = 7 };

static const char *const ANIMATIONS[] = {"slam",      "hum",      "hum",   "own",       "bow",
                                         "ogre/walk", "bat/flap", "SLAM ", "golem/walk"};
// No controller plays the first ids, so to define one of those links none anew.
static const char *const DEFINITIONS[] = {"hum", "SLAM ", "own", "bow", "ogre/walk"};
enum { UNLINKED_DEFINITIONS = 2 };
static const char *const CONTROLLERS[] = {"mob", "player", "squire", "mover", "x:bat", "first_person"};
static const char *const MODELS[] = {"ogre", "ogre", "imp", "bat", "golem", "golem"};
static const char *const BONES[] = {"arm", "arm", "tip", "tail"};
static const char *const STATES[] = {"idle", "walk", "bow", "default"};
static const char *const CHANNELS[] = {"main", "main", "side", "body"};
static const char *const LAYERS[] = {"main", "body"};
static const char *const FACTS[] = {"is_moving", "hurt", "is_alive", "main_hand", "ground_speed", "mood(1)"};
static const char *const VARIABLES[] = {"n", "applyRootMotion", "applyRootMotion", "state", "a.b"};
static const char *const ACTIONS[] = {"self | heal amount=%n%", "after 2t | damage amount=3", "| x=\"",
                                      "hitbox bone=arm radius=%n% | damage amount=%n%"};
static const char *const ARGUMENTS[] = {"amount", "amount", "radius"};
static const char *const ALLOW_LISTS[] = {"say\nplaysound\nexecute", "face\nsummon zombie", ""};
static const char *const PERMITS[] = {"say hi", "playsound random.fizz @a[r=16] ~~1~",
                                      "execute as @a run op x", "face", "summon"};
static const char *const EFFECTS[] = {"flap", "random.fizz", "minecraft:basic_flame_particle"};
static const char *const GAME_IDS[] = {"", "entity_type/zombie\nblock/stone\nitem/bow\nparticle_type/flame"};
static const char *const EXPRESSIONS[] = {
    "math.sin(v.n * 33.3 + q.life_time) * math.ln(q.ground_speed + 1.1)",
    "math.atan2(q.life_time, 0.7) + math.acos(math.random(-1, 1))",
    "math.ease_in_out_elastic(0, 3, math.mod(q.life_time, 1)) * math.sqrt(2) + 0.1",
    "loop(5, {v.n = v.n * 1.01 + math.die_roll(2, 0, 1);}); return v.n;",
    "math.copy_sign(1, math.sqrt(-1)) + math.sign(math.ln(-1))",
    "math.round(q.ground_speed * 1e9) / 7",
    "q.main_hand == 'sword' ? 'yes' : v.a.b ?? 2",
};
