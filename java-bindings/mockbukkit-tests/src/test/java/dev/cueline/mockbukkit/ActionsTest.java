package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CuelineApi;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestPlayer;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import org.bukkit.Color;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.Particle;
import org.bukkit.SoundCategory;
import org.bukkit.attribute.Attribute;
import org.bukkit.block.data.BlockData;
import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.bukkit.potion.PotionEffectType;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockbukkit.mockbukkit.sound.AudioExperience;

/** The built-in actions, apart from those that aim and {@code set_open}, and a plugin's own. */
@SuppressWarnings("NullAway.Init")
class ActionsTest extends PluginTest {
    private TestPlayer ann;

    @BeforeEach
    void joinBesideTheBoss() {
        ann = join("Ann", at(2, 0));
    }

    private void doToAnn(String action) {
        fire("nearby_players radius=3 | " + action);
    }

    private Object dataOf(String arguments) {
        fire("spawn_particle " + arguments);
        expectWarnings();
        return Objects.requireNonNull(world.getSpawnedParticles().getLast().data());
    }

    @Test
    void aSoundHasItsPlaceVolumeAndPitch() {
        fire("play_sound sound=entity.ravager.roar volume=2 pitch=0.5");
        AudioExperience heard = ann.getHeardSounds().getFirst();
        assertEquals(
                List.of("minecraft:entity.ravager.roar", at(0, 0), 2f, 0.5f, SoundCategory.MASTER),
                List.of(
                        heard.getSound(),
                        heard.getLocation(),
                        heard.getVolume(),
                        heard.getPitch(),
                        heard.getCategory()));
    }

    @ParameterizedTest
    @CsvSource({"hostile, HOSTILE", "record, RECORDS", "block, BLOCKS", "player, PLAYERS"})
    void aSoundGoesToItsCategorysSlider(String word, SoundCategory category) {
        fire("play_sound sound=entity.ravager.roar category=" + word);
        expectWarnings();
        assertEquals(category, ann.getHeardSounds().getFirst().getCategory());
    }

    @Test
    void aParticleHasItsCountSpreadAndSpeed() {
        fire("spawn_particle particle=flame count=7 offset_x=1 offset_y=2 offset_z=3 extra=0.5");
        var flame = world.getSpawnedParticles().getFirst();
        assertEquals(
                List.of(Particle.FLAME, 7, 1.0, 2.0, 3.0, 0.5),
                List.of(
                        flame.particle(),
                        flame.count(),
                        flame.offsetX(),
                        flame.offsetY(),
                        flame.offsetZ(),
                        flame.extra()));
    }

    /** Paper refuses data of any other class than the particle's own, and MockBukkit does not. */
    @Test
    void everyParticleOfThisVersionSpawnsWithDataOfItsClass() {
        for (Particle particle : Particle.values()) {
            fire("spawn_particle particle=" + particle.getKey().getKey());
        }
        expectWarnings();
        assertEquals(
                List.of(Particle.values()),
                world.getSpawnedParticles().stream().map(it -> it.particle()).toList());
        for (var spawned : world.getSpawnedParticles()) {
            Object data = spawned.data();
            Class<?> wanted = spawned.particle().getDataType();
            assertTrue(data == null ? wanted == Void.class : wanted.isInstance(data), spawned::toString);
        }
    }

    @Test
    void particlesTakeTheirColourSizeBlockAndItem() {
        Particle.DustOptions dust = (Particle.DustOptions) dataOf("particle=dust color=#ff8000 size=2");
        assertEquals(Color.fromRGB(0xff8000), dust.getColor());
        assertEquals(2, dust.getSize());
        assertEquals(Color.fromRGB(0x0000ff), dataOf("particle=flash color=#0000ff"));
        assertEquals(Material.SAND, ((BlockData) dataOf("particle=block block=sand")).getMaterial());
        assertEquals(Material.APPLE, ((ItemStack) dataOf("particle=item item=apple")).getType());
    }

    @Test
    void damageIsDealtByTheCaster() {
        doToAnn("damage amount=6");
        assertEquals(14, ann.getHealth());
        DamageSource source = fired(EntityDamageEvent.class).getFirst().getDamageSource();
        assertEquals(DamageType.MOB_ATTACK, source.getDamageType());
        assertEquals(boss, source.getCausingEntity());
    }

    @Test
    void damageTakesAType() {
        doToAnn("damage amount=6 type=magic");
        assertEquals(14, ann.getHealth());
        DamageSource source = fired(EntityDamageEvent.class).getFirst().getDamageSource();
        assertEquals(DamageType.MAGIC, source.getDamageType());
        assertEquals(boss, source.getCausingEntity());
    }

    @Test
    void healingFiresTheGamesEventAndStopsAtFullHealth() {
        ann.setHealth(10);
        doToAnn("heal amount=4");
        assertEquals(14, ann.getHealth());
        assertEquals(
                List.of(4.0),
                fired(EntityRegainHealthEvent.class).stream()
                        .map(EntityRegainHealthEvent::getAmount)
                        .toList());
        doToAnn("heal amount=100");
        assertEquals(20, ann.getHealth());
    }

    @Test
    void knockbackPushesAwayFromTheOrigin() {
        doToAnn("knockback strength=1.5 up=0.25");
        assertEquals(new Vector(1.5, 0.25, 0), ann.getVelocity());
    }

    @Test
    void knockbackSparesACreativePlayer() {
        ann.setGameMode(GameMode.CREATIVE);
        doToAnn("knockback");
        assertEquals(new Vector(), ann.getVelocity());
    }

    @ParameterizedTest
    @CsvSource({"0.25, 0.75", "1, 0"})
    void resistanceWeakensKnockback(double resistance, double blocksPerTick) {
        Objects.requireNonNull(ann.getAttribute(Attribute.KNOCKBACK_RESISTANCE)).setBaseValue(resistance);
        doToAnn("knockback");
        assertEquals(new Vector(blocksPerTick, 0, 0), ann.getVelocity());
    }

    @Test
    void igniteSetsTheFireTicks() {
        doToAnn("ignite duration=2s");
        assertEquals(40, ann.getFireTicks());
    }

    @Test
    void aPotionEffectsLevelCountsFromOne() {
        doToAnn("give_potion_effect type=slowness level=2 duration=3s particles=false");
        assertEquals(
                new PotionEffect(PotionEffectType.SLOWNESS, 60, 1, false, false, true),
                ann.getPotionEffect(PotionEffectType.SLOWNESS));
    }

    @Test
    void messagesTitlesAndActionBarsHaveTheirColoursAndPlaceholders() {
        boss.customName(Component.text("Tom"));
        doToAnn("send_message text='&c%caster% sees %target%'");
        doToAnn("send_title title='&6Run' subtitle=now");
        assertEquals(List.of("§6Run", "now"), List.of(ann.nextTitle(), ann.nextSubTitle()));
        // MockBukkit files Spigot's action bars under messages.
        doToAnn("send_action_bar text='&aDuck'");
        expect(ann.takeMessages(), "§cTom sees Ann", "§aDuck");
    }

    @Test
    void aCommandRunsForEachTargetWithoutFeedbackInTheLog() {
        List<String> lines = server.addGameCommand("title");
        join("Bob", at(0, 2.5));
        doToAnn("run_command_as_console command='title %target% clear'");
        expect(lines, "title Ann clear", "title Bob clear");
        assertNull(server.getConsoleSender().nextMessage());
    }

    @Test
    void aFileRunsOnlyTheAllowedCommands() throws Exception {
        List<String> allowed = server.addGameCommand("title");
        List<String> forbidden = server.addGameCommand("give");
        write("animations/gift.yml", """
                animations:
                  gift:
                    duration: 2
                    keyframes:
                      - {tick: 0, action: "run_command_as_console command='give Ann apple'"}
                      - {tick: 1, action: "run_command_as_console command='title Ann clear'"}
                """);
        reload(server.getConsoleSender());
        expectWarnings("not-allowed");
        play(boss, "gift");
        tick(2);
        expect(allowed, "title Ann clear");
        expect(forbidden);
        expectWarnings("give");
    }

    @Test
    void playAnimationStartsInTheTargetsNextStep() {
        doToAnn("play_animation slam");
        tick(1);
        assertEquals("slam", on(ann).playing().getFirst().definition().id());
        expect(journal.of("key"), "0 key line", "1 key windup");
    }

    @Test
    void setStateAndSetVariableChangeTheTarget() {
        valueOf(on(ann).attach("mob", "example_golem"));
        doToAnn("set_variable name=phase value=2");
        assertEquals(2.0, on(ann).variable("phase"));
        doToAnn("set_state damage");
        tick(1);
        assertEquals("damage", on(ann).states().get("main"));
    }

    @Test
    void aPluginsOwnStageGetsItsTargetAndArguments() {
        CuelineApi.registerActionStage(client, new ActionStage() {
            @Override
            public String id() {
                return "launch";
            }

            @Override
            public void execute(Invocation call) {
                Objects.requireNonNull(call.target().entity())
                        .setVelocity(new Vector(
                                0, Double.parseDouble(call.arguments().get("speed")), 0));
            }
        });
        doToAnn("launch speed=1.5");
        assertEquals(new Vector(0, 1.5, 0), ann.getVelocity());
    }

    @Test
    void aRegistrationCarriesTheWarningOfALineThatDoesNotCompile() {
        AnimationRegistration registration =
                define("typo", 5, false, AnimationPriority.ACTION, AnimationKeyframe.of(0, "damage amont=6", "hit"));
        assertTrue(registration.successful());
        expectFragments(registration.warnings(), "amont");
        expectWarnings("amont");
    }

    @Test
    void aNameThatTheServerLacksIsLoggedAndTheLineGoesOn() {
        doToAnn("spawn_particle particle=confetti | after 1t | ignite");
        tick(1);
        expectWarnings("confetti");
        assertEquals(100, ann.getFireTicks());
    }
}
