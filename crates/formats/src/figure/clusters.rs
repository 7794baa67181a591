//! Splits text into what a reader sees as characters. An emoji or a syllable may be many code points.

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn clusters(text: &str) -> Vec<&str> {
    unicode_segmentation::UnicodeSegmentation::graphemes(text, true).collect()
}

/// By the platform's tables, which add nothing to the download. Firefox before 125 has none.
#[cfg(target_arch = "wasm32")]
pub(super) fn clusters(text: &str) -> Vec<&str> {
    use goldtrail_core::js::field;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_namespace = Intl)]
    extern "C" {
        type Segmenter;
        #[wasm_bindgen(constructor, catch)]
        fn new() -> Result<Segmenter, JsValue>;
        #[wasm_bindgen(method)]
        fn segment(this: &Segmenter, text: &str) -> JsValue;
    }

    let Some(Ok(segmenter)) = (!text.is_ascii()).then(Segmenter::new) else {
        return text.split_inclusive(|_| true).collect();
    };
    let mut rest = text;
    let next = |found: JsValue| {
        let length = field(&found, "segment").as_string()?.len();
        let cluster;
        (cluster, rest) = rest.split_at_checked(length)?;
        Some(cluster)
    };
    js_sys::Array::from(&segmenter.segment(text)).iter().map_while(next).collect()
}
