"use strict";exports.id=561,exports.ids=[561],exports.modules={54837:(function(N,_,a){a.d(_,{e:function(){return A}});var g=a(58500),M=a.n(g),y=a(70370),D=a(93957),O=a(1648);const v={deadlineMs:3e5,pausesMs:[200,1e3]},
I=[["protocol.version","2"],["fetch.negotiationAlgorithm","noop"],["fetch.writeCommitGraph","false"],["gc.auto","0"],["maintenance.auto","false"],["http.lowSpeedLimit","1000"],["http.lowSpeedTime","60"]],
$=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no"],U="--filter=blob:none",L="--filter=tree:0",b=/not our ref ([0-9a-f]+)/,w="did not send all necessary objects",P=20;class A{source;retryPolicy;betweenFetches=(0,y.
A)(1);running=null;failure=null;unknownIds=new Set;constructor(l,f=v){this.source=l,this.retryPolicy=f}commits(l,f){return this.betweenFetches(async()=>{const d=new Set(l);for(;d.size>0;){const E=await this.
fetch([...d],[U,`--depth=${f}`]);if(E===null)return;if(!d.delete(E))throw this.fail(`it lacks the object ${E}`)}})}objects(l){return this.betweenFetches(async()=>{const f=await this.fetch(l,[U]);if(f!==
null)throw this.fail(`it lacks the object ${f}`)})}objectsIfAny(l){return this.betweenFetches(async()=>{const f=new Set(l.filter(d=>!this.unknownIds.has(d)));for(;f.size>0&&this.unknownIds.size<P;){const d=await this.
fetch([...f],[L]);if(d===null)return;if(!f.delete(d))throw this.fail(`it lacks the object ${d}`);this.unknownIds.add(d)}})}close(){return this.fail("the repository was closed"),this.running?.abort(),this.
betweenFetches(async()=>{})}async fetch(l,f){for(let d=0;this.failure===null;d++){const{status:E,stderr:p}=await this.attempt(l,f);if(E===0||f.includes(L)&&p.includes(w))return null;const R=b.exec(p)?.[1];
if(R!==void 0)return R;const{pausesMs:C}=this.retryPolicy,F=C[d]??(Date.now()<(this.source.retryUntil??0)?C.at(-1):void 0);E===null?this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs/
1e3} s`):F===void 0?await this.giveUp(p):await(0,g.setTimeout)(F)}throw this.failure}async attempt(l,f){const{directory:d,remote:E,settings:p}=this.source,R={...d.env,...S([...I,...p])},C=new AbortController;
this.running=C;const F=setTimeout(()=>C.abort(),this.retryPolicy.deadlineMs);try{const K=["fetch",...$,...f,"--stdin","--",E];return await(0,O.Ii)({cwd:d.cwd,env:R},K,(0,O.lv)(l),C.signal)}finally{clearTimeout(
F)}}async giveUp(l){const{stdout:f}=await(0,O.Ii)(this.source.directory,["version"]),[d,E,p]=/(\d+)\.(\d+)/.exec(f.toString())??[];(Number(E)<2||Number(E)===2&&Number(p)<32)&&(this.failure??=new D.z(`\
Fetching needs git 2.32 or later, and this is git ${d}. Install a newer one, or use a newer container image.`)),this.fail(this.reasonIn(l))}reasonIn(l){return l.includes("could not read Username")?"th\
e server refused the credentials":(0,O.Sc)(this.source.secrets.reduce((f,d)=>f.replaceAll(d,"[redacted]"),l))}fail(l){return this.failure??=new D.z(`Cannot fetch from the repository's server: ${l.replace(
/\.$/,"")}. Check that it can be reached and that the credentials may read its contents, then run the check again.`),this.failure}}function S(T){const l=Number(process.env.GIT_CONFIG_COUNT)||0,f=T.flatMap(
([d,E],p)=>[[`GIT_CONFIG_KEY_${l+p}`,d],[`GIT_CONFIG_VALUE_${l+p}`,E]]);return{...Object.fromEntries(f),GIT_CONFIG_COUNT:String(l+T.length)}}}),1e4:(function(N,_,a){a.r(_),a.d(_,{openPartialClone:function(){
return L}});var g=a(48161),M=a.n(g),y=a(93957),D=a(54837),O=a(36743),v=a(1648),I=a(76059);const $=/^(?:1|true|yes|on)$/i,U={deadlineMs:2e4,pausesMs:[]};async function L({directory:w,objectFormat:P,objectsDir:A}){
const S={directory:w,remote:await b(w),settings:[],secrets:[]},[T,l]=[new D.e(S),new D.e(S,U)],f=!$.test(process.env.GIT_NO_LAZY_FETCH??""),d=await(0,I.L$)((0,g.tmpdir)(),P),E=new O.L((0,v.e5)(d,A),{async objects(p){
if(f)return T.objects(p);throw new y.z("This partial clone lacks files that the check needs. Unset GIT_NO_LAZY_FETCH to fetch them.")},async objectsIfAny(p){f&&await l.objectsIfAny(p).catch(()=>{})}});
return{objects:E,close:()=>(0,I.ZF)(d,[T,l,E])}}async function b(w){const{stdout:P}=await(0,v.Ii)(w,["config","--get-regexp","^remote\\..*\\.promisor$"]);return/^remote\.(.+)\.promisor true$/m.exec(P.
toString())?.[1]??"origin"}}),65322:(function(N,_,a){a.r(_),a.d(_,{renameFinder:function(){return J}});var g=a(62634),M=a(56916),y=a(34428),D=a(91760),O=a(1648),v=a(76059);const I=500,$=["-c","core.fs\
ync=none","-c","pack.compression=0","-c","fastimport.unpackLimit=0"],U=["-c","core.protectNTFS=false","-c","core.protectHFS=false"],L={MALLOC_TOP_PAD_:"4000000"};async function b(i,n){const o=await(0,v.
L$)(n.scratchParent,n.objectFormat);try{const t=(0,O.e5)({...o,env:{...o.env,...L}},...n.objectsDirs),e=[...$,...U,"fast-import","--quiet"],s=(0,O.c8)(await(0,O.$Y)(t,e,w(i)));return await P(t,s)}finally{
(0,v.ZU)(o.cwd)}}async function*w(i){const n=i.flatMap(({deleted:e,added:s})=>[...e,...s]),o=[...new Map(n.filter(e=>e.sizeOnDisk!==null).map(e=>[e.id,e])).values()];for(let e=0;e<o.length;e+=I)for(const s of await Promise.
all(o.slice(e,e+I).map(({tree:r,path:c})=>r.read(c))))"bytes"in s&&(yield Buffer.concat([Buffer.from(`blob
data ${s.bytes.length}
`),s.bytes]));const t=e=>`commit refs/heads/groups
mark :1
committer <> 0 +0000
data 0
deleteall
${(0,O.lv)(e.map(({id:s,path:r})=>`M 100644 ${s} ${(0,O.yE)(r)}`))}
`;for(const{deleted:e,added:s}of i)yield`${t(e)}${t(s)}get-mark :1
`}async function P(i,n){const o=["--stdin","--always","-r","-z","-M","-l0","--name-status","--diff-filter=R"],t=(0,O.c8)(await(0,O.$Y)(i,["diff-tree",...o],(0,O.lv)(n)),"\0"),e=new Map(n.map(s=>[s,[]]));
for(let s=0,r="";s<t.length;){const c=t[s++]??"";e.has(c)?r=c:e.get(r)?.push({score:Number(c.slice(1)),from:t[s++]??"",to:t[s++]??""})}return[...e.values()]}var A=a(23967);const S=(0,M.cv)(i=>({}));async function T(i,n){
const[o,t]=[[],[]];for(const e of new Set(await l(i,n))){const[s,r]=[i.kind(e)==="file",n.kind(e)==="file"];s!==r&&(s?o:t).push(e)}return[o.sort(),t.sort()]}async function l(i,n){if(i.commit!==null&&n.
commit!==null)return(0,A.gE)(i,n);const[o,t]=i.commit===null?[n,i]:[i,n],e=S(t);return e.commit??=o,e.paths??=f(o,t),[...await e.paths,...(0,A.gE)(e.commit,o)]}async function f(i,n){return(await Promise.
all([i.paths(),n.paths()])).flat().filter(t=>i.kind(t)==="file"!=(n.kind(t)==="file"))}var d=a(77598),E=a(16738),p=a(32682);const R=i=>(0,y.bV)(i).replace(/(?<=.)\..*/s,""),C=i=>`${(0,y.bV)((0,y.yS)(i))}\
/${R(i)}`,F=()=>"",K=[[C,75],[R,75],[y.yS,90],[F,90],[C,50],[R,50]],W=50,Y=1e6,z=2e4,k=256*1024*1024,x=5e10,H=500,X=1e5,B=({deleted:i,added:n})=>i.length*n.length;class V{objects;folders;known=new Map;askGit=(0,D.
Q)(async n=>{const o=await b(n,this.folders),t=new Map(n.map((e,s)=>[e,o[s]??[]]));return e=>t.get(e)??[]});constructor(n,o){this.objects=n,this.folders=o}renamesIn(n){const o=JSON.stringify([n.deleted,
n.added].map(t=>t.map(({id:e,path:s})=>e+s)));return(0,M.kY)(this.known,(0,d.hash)("sha256",o),()=>this.compare(n))}async sizes(n){const o=await this.objects.sizes(n.filter(t=>t.sizeOnDisk===null).map(
({id:t})=>t));return t=>t.sizeOnDisk??o(t.id)}async compare({deleted:n,added:o}){if(o.length>z)return null;const t=await this.sizes([...n,...o]),e=(c,h)=>{const u=h.reduce((m,j)=>Math.max(m,t(j)),0);return c.
filter(m=>t(m)<=Math.min(2*u,E.g))},s={deleted:e(n,o),added:e(o,n)};return B(s)===0?[]:[...s.deleted,...s.added].reduce((c,h)=>c+t(h),0)>k?null:this.askGit(s)}}class Z{left;comparer;moved=new Map;searched=new Set;guesses=[
...K];budget=x;constructor(n,o){this.left=n,this.comparer=o}async search(n){const o=({path:t})=>n.has(t);for(;this.left.deleted.some(o);){const t=B(this.left)>W**2?this.guesses.shift():void 0;if(t===void 0)
return this.compareWithAll(o);const[e,s]=t,r=await Promise.all(Q(e,this.left).map(c=>this.comparer.renamesIn(c)));this.record(r.flatMap(c=>c??[]).filter(({score:c})=>c>=s))}}async compareWithAll(n){const{
deleted:o,added:t}=this.left;if(t.length>z)return;const e=B(this.left)>Y?[]:o.filter(c=>!n(c)),s={deleted:await this.affordable([...o.filter(n),...e],t),added:t},r=B(s)===0?[]:await this.comparer.renamesIn(
s);if(r!==null){for(const{path:c}of s.deleted)this.searched.add(c);this.record(r)}}async affordable(n,o){if(o.length===0)return n;const t=await this.comparer.sizes([...n,...o]);return this.budget-=o.length*
X,n.filter(s=>{const r=o.length*(t(s)+H);return r>this.budget?!1:(this.budget-=r,!0)}).sort((s,r)=>(0,p.X)(s.path,r.path))}record(n){for(const{from:t,to:e}of n)this.moved.set(t,e);const o=new Set(n.map(
({to:t})=>t));this.left={deleted:this.left.deleted.filter(({path:t})=>!this.moved.has(t)&&!this.searched.has(t)),added:this.left.added.filter(({path:t})=>!o.has(t))}}}function Q(i,{deleted:n,added:o}){
const t=(0,g.$z)(o,({path:e})=>i(e));return[...(0,g.$z)(n,({path:e})=>i(e))].flatMap(([e,s])=>{const r=Math.ceil(s.length/W),c=(h,u)=>h.slice(h.length*u/r,h.length*(u+1)/r);return Array.from({length:r},
(h,u)=>({deleted:c(s,u),added:c(t.get(e)??[],u)}))}).filter(e=>B(e)>0)}var G=a(36743);function J(i,n){const o=new V(i,n),t=tt(n.objectFormat),e=(0,M.HK)(s=>(0,M.HK)(async r=>{const[c,h]=await T(s,r),[
u,m]=await Promise.all([t(s,c),t(r,h)]);return q(u,m,o)}));return async(s,r,c)=>{const h=await Promise.all(c.map(await e(s)(r)));return{moved:new Map(c.flatMap((u,m)=>h[m]?.to===void 0?[]:[[u,h[m].to]])),
complete:h.every(u=>u.to!==void 0||u.wasSearched)}}}function q(i,n,o){const t=et(i,n),e=new Set(t.values()),s=new Z({deleted:i.filter(({path:h})=>!t.has(h)),added:n.filter(({path:h})=>!e.has(h))},o),r=h=>t.
get(h)??s.moved.get(h),c=nt(i);return(0,M.HK)((0,D.Q)(async h=>(await s.search(new Set(h.flatMap(u=>c.get(u)??[]))),u=>{const m=c.get(u)??[];return{to:st(u,m,r),wasSearched:m.every(j=>r(j)!==void 0||s.
searched.has(j))}})))}function tt(i){const n=(0,G.m)(Buffer.alloc(0),i),o=(0,M.HK)(t=>(0,M.HK)(async e=>{const s=t.blobId(e);if(s!==null)return{tree:t,path:e,id:s,sizeOnDisk:null};const r=await t.read(
e);return"bytes"in r?{tree:t,path:e,id:(0,G.m)(r.bytes,i),sizeOnDisk:r.bytes.length}:null}));return async(t,e)=>{const s=[];for(let r=0;r<e.length;r+=I)s.push(...await Promise.all(e.slice(r,r+I).map(o(
t))));return s.filter(r=>r!==null&&r.id!==n)}}function et(i,n){const o=[r=>`${(0,y.bV)((0,y.yS)(r))}/${(0,y.bV)(r)}`,y.bV,()=>""],t=new Set(i.map(({id:r})=>r)),e=n.filter(({id:r})=>t.has(r)).reverse(),
s=new Map;for(const r of o){const c=new Set(s.values()),h=new Map;for(const{id:u,path:m}of e)c.has(m)||(0,M.kY)(h,u+r(m),()=>[]).push(m);for(const{id:u,path:m}of i){const j=s.has(m)?void 0:h.get(u+r(m))?.
pop();j!==void 0&&s.set(m,j)}}return s}function nt(i){const n=new Map;for(const{path:o}of i)for(let t=o;t!=="";t=(0,y.yS)(t))(0,M.kY)(n,t,()=>[]).push(o);return n}function st(i,n,o){return[...(0,g.$z)(
n,e=>{let s=o(e)??"";for(let r=e;r!==i;r=(0,y.yS)(r))s=(0,y.yS)(s);return s||null})].find(([,e])=>e.length*2>n.length)?.[0]}}),48613:(function(N,_,a){a.r(_),a.d(_,{isOutsideCheckout:function(){return $}});
var g=a(48161),M=a.n(g),y=a(76760),D=a.n(y),O=a(36743),v=a(1648),I=a(76059);async function $({directory:{cwd:U},isSparse:L,objectFormat:b},w){if(!L)return!1;const P=(0,I.lP)((0,g.tmpdir)());try{const A={
cwd:U,env:{GIT_INDEX_FILE:(0,y.join)(P,"index")}},S=["-c","index.sparse=false","-c","core.splitIndex=false","-c",`core.hooksPath=${P}`],T=`100644 ${(0,O.m)(Buffer.alloc(0),b)}	${w}\0`;await(0,v.$Y)(A,
[...S,"update-index","-z","--index-info"],T);const{status:l}=await(0,v.Ii)(A,[...S,"rm","--cached","--force","--dry-run","--",w]);return l===1}finally{(0,I.ZU)(P)}}})};
