<!-- From Android 11, an app sees no speech engine unless it asks to. -->
<queries>
    <intent>
        <action android:name="android.intent.action.TTS_SERVICE" />
    </intent>
</queries>
